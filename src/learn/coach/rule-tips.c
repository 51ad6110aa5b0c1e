#include "config.h"

#include "learn/coach/rule-tips.h"

#include "model/players.h"

#include <glib/gi18n.h>

#define REFUSALS_BEFORE_LESSON 3

/* More would not be read. The others keep for the next time that their event happens. */
#define MAX_LINES 2

struct _DamierRuleTips
{
  GObject parent_instance;

  DamierTipMemory memory;
  DamierGame *game;
  GSignalGroup *game_signals;
  DamierRuleBook *book; /* read when first needed */
  GString *text;
  guint n_lines;
  const char *rule;
  gboolean offers_lesson;
  const DamierNode *moved_to; /* only compared: tells a move forward from any other jump */
};

G_DEFINE_FINAL_TYPE (DamierRuleTips, damier_rule_tips, G_TYPE_OBJECT)

static guint changed_signal;

static const DamierRuleBook *
get_book (DamierRuleTips *self)
{
  if (self->book == NULL)
    self->book = damier_rule_book_load (damier_game_get_rules (self->game));
  return self->book;
}

static int
recall (DamierRuleTips *self, const DamierRuleSection *about, const char *key)
{
  return self->memory.get (self->memory.data, about->rules->id, key);
}

static void
remember (DamierRuleTips *self, const DamierRuleSection *about, const char *key, int count)
{
  self->memory.set (self->memory.data, about->rules->id, key, count);
}

static gboolean
is_person (DamierRuleTips *self, DamierSide side)
{
  return damier_game_get_level (self->game, side) == DAMIER_PERSON;
}

static void
say (DamierRuleTips *self, const char *line, const DamierRuleSection *about)
{
  if (self->text->len > 0)
    g_string_append_c (self->text, '\n');
  g_string_append (self->text, line);
  self->n_lines++;
  self->rule = about->rule;
}

static void
say_once (DamierRuleTips *self, DamierEvent event)
{
  const DamierRuleSection *section =
      damier_rule_book_find_tip (get_book (self), damier_game_get_rules (self->game), event);

  if (section == NULL || recall (self, section, damier_event_name (event)) > 0)
    return;
  say (self, section->coach_lines[event], section);
  remember (self, section, damier_event_name (event), 1);
}

static DamierEvents
events_for_people (DamierRuleTips *self, const DamierNode *node)
{
  DamierEvents events = damier_events_at (damier_game_get_rules (self->game), node);

  if (is_person (self, node->position.to_move))
    return events;
  if (is_person (self, node->parent->position.to_move))
    return events & ~(damier_event_bit (DAMIER_EVENT_MUST_JUMP) |
                      damier_event_bit (DAMIER_EVENT_MUST_TAKE_MOST));
  return 0;
}

static void
on_played (DamierRuleTips *self, const DamierNode *node)
{
  DamierEvents events = events_for_people (self, node);
  gsize length;

  if (is_person (self, node->parent->position.to_move) || damier_game_is_over (self->game))
    damier_rule_tips_dismiss (self);
  if (damier_game_is_over (self->game))
    return; /* the result needs the room, and the tip keeps for another game */

  length = self->text->len;
  for (DamierEvent event = 0; event < DAMIER_N_EVENTS && self->n_lines < MAX_LINES; event++)
    if ((events & damier_event_bit (event)) != 0)
      say_once (self, event);
  if (self->text->len > length)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_moved (DamierRuleTips *self, const DamierNode *node)
{
  self->moved_to = node;
}

/* After an undo, the text would be about a position that is no longer shown. */
static void
on_cursor_changed (DamierRuleTips *self)
{
  if (damier_game_get_cursor (self->game) != self->moved_to)
    damier_rule_tips_dismiss (self);
}

static void
offer_lesson (DamierRuleTips *self, const DamierRuleSection *section)
{
  g_autofree char *line = g_strdup_printf (
      /* Translators: %s is the title of a rule. */
      _ ("“%s” is a tricky rule. Try its lesson: your game will wait."), section->title);

  g_string_truncate (self->text, 0);
  self->n_lines = 0;
  say (self, line, section);
  self->offers_lesson = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
damier_rule_tips_note_refusal (DamierRuleTips *self, const DamierRefusal *refusal)
{
  const DamierRuleSection *section;
  int times;

  if (self->game == NULL)
    return;
  section = damier_rule_book_find (get_book (self), refusal->reason->rule);
  if (section == NULL)
    return;

  times = recall (self, section, section->rule);
  times = CLAMP (times, 0, REFUSALS_BEFORE_LESSON - 1) + 1;
  remember (self, section, section->rule, times % REFUSALS_BEFORE_LESSON);
  if (times == REFUSALS_BEFORE_LESSON)
    offer_lesson (self, section);
}

void
damier_rule_tips_dismiss (DamierRuleTips *self)
{
  if (self->text->len == 0)
    return;
  g_string_truncate (self->text, 0);
  self->n_lines = 0;
  self->rule = NULL;
  self->offers_lesson = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
damier_rule_tips_watch (DamierRuleTips *self, DamierGame *game)
{
  if (!g_set_object (&self->game, game))
    return;
  damier_rule_tips_dismiss (self);
  g_clear_pointer (&self->book, damier_rule_book_free);
  g_signal_group_set_target (self->game_signals, game);
}

const char *
damier_rule_tips_get_text (DamierRuleTips *self)
{
  return self->text->len > 0 ? self->text->str : NULL;
}

const char *
damier_rule_tips_get_rule (DamierRuleTips *self)
{
  return self->rule;
}

gboolean
damier_rule_tips_offers_lesson (DamierRuleTips *self)
{
  return self->offers_lesson;
}

DamierRuleTips *
damier_rule_tips_new (DamierTipMemory memory)
{
  DamierRuleTips *self = g_object_new (DAMIER_TYPE_RULE_TIPS, NULL);

  self->memory = memory;
  return self;
}

static void
damier_rule_tips_finalize (GObject *object)
{
  DamierRuleTips *self = DAMIER_RULE_TIPS (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->book, damier_rule_book_free);
  g_string_free (self->text, TRUE);
  G_OBJECT_CLASS (damier_rule_tips_parent_class)->finalize (object);
}

static void
damier_rule_tips_class_init (DamierRuleTipsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_rule_tips_finalize;
  changed_signal = g_signal_new ("changed", DAMIER_TYPE_RULE_TIPS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
damier_rule_tips_init (DamierRuleTips *self)
{
  self->text = g_string_new (NULL);
  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->game_signals, "played", G_CALLBACK (on_played), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (on_cursor_changed), self);
}
