/* DamierMatch as an object: how it stands, and how it follows its game. What a person asks of it
 * is in match-commands.c. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/players.h"
#include "play/course-record.h"
#include "play/match-private.h"
#include "play/mistakes.h"
#include "play/report.h"
#include "play/status.h"
#include "play/streak.h"
#include "play/training.h"
#include "play/victories.h"

G_DEFINE_FINAL_TYPE (DamierMatch, damier_match, G_TYPE_OBJECT)

enum
{
  /* These follow from the game, and are notified together. */
  PROP_STATUS = 1,
  PROP_ACTIONS,
  PROP_CAN_MOVE,
  PROP_NEAR_SIDE,
  PROP_NEXT_LEVEL,
  PROP_STALL_NOTE,
  PROP_JUST_ENDED,

  PROP_REMARK,
  PROP_REMARK_RULE,
  PROP_LAST_EDIT,
  PROP_PROMPT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint said_signal;
static guint won_signal;

/* How it stands */

DamierGame *
damier_match_get_game (DamierMatch *self)
{
  return self->game;
}

DamierClocks *
damier_match_get_clocks (DamierMatch *self)
{
  return self->clocks;
}

DamierHinter *
damier_match_get_hinter (DamierMatch *self)
{
  return self->hinter;
}

DamierCoach *
damier_match_get_coach (DamierMatch *self)
{
  return self->coach;
}

DamierReviewRun *
damier_match_get_review_run (DamierMatch *self)
{
  return self->review_run;
}

/* The person's side or, between two people, that of whoever starts. */
DamierSide
damier_match_get_near_side (DamierMatch *self)
{
  DamierSide computer;
  DamierSide side = damier_game_find_computer (self->game, &computer)
                        ? damier_opponent (computer)
                        : damier_game_get_root (self->game)->position.to_move;

  return g_settings_get_boolean (self->settings, "flipped") ? damier_opponent (side) : side;
}

static gboolean
is_analysing (DamierMatch *self)
{
  return g_settings_get_boolean (self->settings, "analysis");
}

/* Someone who analyses may try moves for the computer too. */
static gboolean
can_move (DamierMatch *self)
{
  if (self->wrong != NULL)
    return TRUE;
  return !damier_game_is_over (self->game) && !damier_computer_is_thinking (self->computer) &&
         (!damier_game_is_computers_turn (self->game) || is_analysing (self));
}

static const char *
get_status (DamierMatch *self)
{
  gboolean is_thinking = damier_computer_is_thinking (self->computer);

  if (self->prompt != NULL)
    return self->prompt;
  if (self->wrong != NULL)
    return _ ("Play the right move");
  if (is_thinking && damier_coach_is_warning (self->coach))
    return _ ("The computer is waiting");
  return damier_status_describe (self->game, is_thinking);
}

static DamierActions
find_actions (DamierMatch *self)
{
  DamierMatchFacts facts = {
    .is_studying = self->intent.is_studying,
    .is_mid_move = self->prompt != NULL,
    .is_correcting = self->wrong != NULL,
    .can_undo_edit = self->edit_is_last,
    .is_computer_thinking = damier_computer_is_thinking (self->computer),
    .is_coach_warning = damier_coach_is_warning (self->coach),
    .are_clocks_running = damier_clocks_is_running (self->clocks),
    .are_clocks_paused = damier_clocks_is_paused (self->clocks),
    .is_reviewing = damier_review_run_is_running (self->review_run),
    .has_next_level = damier_streak_suggest_after (self->progress, self->game) != 0,
  };

  return damier_actions_find_possible (self->game, &facts);
}

gboolean
damier_match_can (DamierMatch *self, DamierAction action)
{
  return damier_actions_have (find_actions (self), action);
}

static void
notify (DamierMatch *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update (DamierMatch *self)
{
  damier_intent_apply (&self->intent, self->game, is_analysing (self));
  for (guint property = PROP_STATUS; property <= PROP_JUST_ENDED; property++)
    notify (self, property);
  g_signal_emit (self, changed_signal, 0);
}

/* What it says */

void
damier_match_say (DamierMatch *self, const char *text)
{
  g_signal_emit (self, said_signal, 0, text);
}

void
damier_match_say_times (DamierMatch *self)
{
  g_autofree char *times = damier_clocks_describe (self->clocks);

  damier_match_say (self, times);
}

static void
set_remark (DamierMatch *self, const char *text, const char *rule)
{
  g_free (self->remark);
  self->remark = g_strdup (text);
  self->remark_rule = rule;
  notify (self, PROP_REMARK);
  notify (self, PROP_REMARK_RULE);
}

void
damier_match_note_refusal (DamierMatch *self, const DamierRefusal *refusal, const char *sentence)
{
  set_remark (self, sentence, refusal->reason->rule);
  damier_coach_note_refusal (self->coach, refusal);
}

void
damier_match_tell (DamierMatch *self, const char *text)
{
  set_remark (self, text, NULL);
  damier_match_say (self, text);
}

static void
on_draw_declined (DamierMatch *self)
{
  damier_match_tell (self, _ ("The computer would rather play on."));
}

static void
on_hint_changed (DamierMatch *self)
{
  g_autofree char *shown = damier_hinter_describe (self->hinter, FALSE);
  g_autofree char *spoken = damier_hinter_describe (self->hinter, TRUE);

  set_remark (self, shown, NULL);
  if (spoken == NULL)
    return;
  damier_match_say (self, spoken);
  damier_coach_note_hint (self->coach, damier_hinter_get_move (self->hinter));
}

static void
on_coach_changed (DamierMatch *self)
{
  damier_computer_set_held (self->computer, damier_coach_holds_the_game (self->coach));
  update (self);
}

static void
on_review_ready (DamierMatch *self)
{
  damier_mistakes_add_review (self->progress, self->game, damier_training_get_today ());
  damier_match_say (self, _ ("The review is ready."));
}

/* Following the game */

void
damier_match_note_event (DamierMatch *self, DamierIntentEvent event)
{
  damier_intent_note (&self->intent, self->game, event);
  damier_intent_apply (&self->intent, self->game, is_analysing (self));
}

static void
on_cursor_changed (DamierMatch *self)
{
  if (self->wrong != damier_node_get_redo (damier_game_get_cursor (self->game)))
    self->wrong = NULL;
  set_remark (self, NULL, NULL);
  self->edit_is_last = FALSE;
  if (!self->is_counted && damier_game_is_over (self->game) &&
      damier_node_is_on_main_line (damier_game_get_cursor (self->game)))
    {
      self->is_counted = TRUE;
      damier_streak_count (self->progress, self->game);
      damier_report_count_game (self->progress, self->game);
      if (damier_game_is_short (self->game))
        damier_record_note_short_game (self->progress, damier_game_get_rules (self->game));
    }
  /* The computer's turn is soon over, or else Undo is only passing through it. */
  if (damier_game_is_over (self->game) || !damier_game_is_computers_turn (self->game))
    damier_match_say (self, get_status (self));
}

static void
on_game_changed (DamierMatch *self)
{
  if (self->is_counted)
    damier_streak_keep_counted (self->game);
  update (self);
}

static void
on_played (DamierMatch *self)
{
  const char *comment = damier_status_comment_on_result (self->game);
  DamierSide computer;

  if (comment != NULL)
    set_remark (self, comment, NULL);
  if (damier_game_find_computer (self->game, &computer) &&
      damier_game_get_outcome (self->game).result == damier_win_for (damier_opponent (computer)))
    g_signal_emit (self, won_signal, 0, damier_victories_add (self->progress, self->game));
}

void
damier_match_set_edit (DamierMatch *self, DamierEdit *edit)
{
  g_clear_pointer (&self->edit, damier_edit_free);
  self->edit = edit;
  self->edit_is_last = edit != NULL;
  notify (self, PROP_LAST_EDIT);
  update (self);
}

void
damier_match_set_on_screen (DamierMatch *self, gboolean is_on_screen)
{
  damier_clocks_set_on_screen (self->clocks, is_on_screen);
}

/* The object */

/* After the others, so that what the match says of a move follows what the board says of it. */
static void
follow (DamierMatch *self, gpointer object, const char *signal, void (*handler) (DamierMatch *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
connect_parts (DamierMatch *self)
{
  follow (self, self->game, "notify::cursor", on_cursor_changed);
  follow (self, self->game, "changed", on_game_changed);
  follow (self, self->game, "played", on_played);
  follow (self, self->computer, "changed", update);
  follow (self, self->computer, "declined", on_draw_declined);
  follow (self, self->clocks, "changed", update);
  follow (self, self->clocks, "ran-low", damier_match_say_times);
  follow (self, self->coach, "changed", on_coach_changed);
  g_signal_connect_object (self->coach, "said", G_CALLBACK (damier_match_say), self,
                           G_CONNECT_SWAPPED);
  follow (self, self->hinter, "changed", on_hint_changed);
  follow (self, self->review_run, "changed", update);
  follow (self, self->review_run, "ready", on_review_ready);
  follow (self, self->settings, "changed::flipped", update);
  follow (self, self->settings, "changed::analysis", update);
}

DamierMatch *
damier_match_new (DamierGame *game,
                  GSettings *settings,
                  DamierProgress *progress,
                  DamierTables *tables)
{
  DamierMatch *self = g_object_new (DAMIER_TYPE_MATCH, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  self->progress = g_object_ref (progress);
  self->computer = damier_computer_new (game, tables);
  self->clocks = damier_clocks_new (game);
  self->hinter = damier_hinter_new (game, tables);
  self->review_run = damier_review_run_new (game, tables);
  self->is_counted = damier_streak_is_counted (game);
  damier_match_note_event (self, DAMIER_INTENT_OPEN);
  self->coach = damier_coach_new (game, settings, progress, tables);

  connect_parts (self);
  on_coach_changed (self);
  return self;
}

static void
damier_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DamierMatch *self = DAMIER_MATCH (object);

  switch (id)
    {
    case PROP_STATUS:
      g_value_set_string (value, get_status (self));
      break;
    case PROP_ACTIONS:
      g_value_set_uint64 (value, find_actions (self));
      break;
    case PROP_CAN_MOVE:
      g_value_set_boolean (value, can_move (self));
      break;
    case PROP_NEAR_SIDE:
      g_value_set_int (value, (int) damier_match_get_near_side (self));
      break;
    case PROP_NEXT_LEVEL:
      g_value_take_string (value, damier_streak_word_offer (self->progress, self->game));
      break;
    case PROP_STALL_NOTE:
      g_value_take_string (value, damier_status_describe_stall (self->game));
      break;
    case PROP_JUST_ENDED:
      g_value_set_boolean (value, damier_game_is_over (self->game) && !self->intent.is_studying);
      break;
    case PROP_REMARK:
      g_value_set_string (value, self->remark);
      break;
    case PROP_REMARK_RULE:
      g_value_set_string (value, self->remark_rule);
      break;
    case PROP_LAST_EDIT:
      g_value_set_string (value, self->edit != NULL ? damier_edit_get_title (self->edit) : NULL);
      break;
    default:
      g_value_set_string (value, self->prompt);
    }
}

static void
damier_match_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierMatch *self = DAMIER_MATCH (object);

  g_free (self->prompt);
  self->prompt = g_value_dup_string (value);
  notify (self, PROP_STATUS);
  notify (self, PROP_ACTIONS);
}

static void
damier_match_finalize (GObject *object)
{
  DamierMatch *self = DAMIER_MATCH (object);

  g_clear_pointer (&self->edit, damier_edit_free);
  g_clear_object (&self->computer);
  g_clear_object (&self->clocks);
  g_clear_object (&self->hinter);
  g_clear_object (&self->coach);
  g_clear_object (&self->review_run);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->progress);
  g_free (self->prompt);
  g_free (self->remark);

  G_OBJECT_CLASS (damier_match_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, flags);
  properties[PROP_ACTIONS] = g_param_spec_uint64 ("actions", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_CAN_MOVE] = g_param_spec_boolean ("can-move", NULL, NULL, FALSE, flags);
  properties[PROP_NEAR_SIDE] =
      g_param_spec_int ("near-side", NULL, NULL, DAMIER_BLACK, DAMIER_WHITE, DAMIER_BLACK, flags);
  properties[PROP_NEXT_LEVEL] = g_param_spec_string ("next-level", NULL, NULL, NULL, flags);
  properties[PROP_STALL_NOTE] = g_param_spec_string ("stall-note", NULL, NULL, NULL, flags);
  properties[PROP_JUST_ENDED] = g_param_spec_boolean ("just-ended", NULL, NULL, FALSE, flags);
  properties[PROP_REMARK] = g_param_spec_string ("remark", NULL, NULL, NULL, flags);
  properties[PROP_REMARK_RULE] = g_param_spec_string ("remark-rule", NULL, NULL, NULL, flags);
  properties[PROP_LAST_EDIT] = g_param_spec_string ("last-edit", NULL, NULL, NULL, flags);
  properties[PROP_PROMPT] =
      g_param_spec_string ("prompt", NULL, NULL, NULL, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (klass, N_PROPS, properties);
}

static void
damier_match_class_init (DamierMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = damier_match_get_property;
  object_class->set_property = damier_match_set_property;
  object_class->finalize = damier_match_finalize;
  install_properties (object_class);

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  said_signal = g_signal_new ("said", DAMIER_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
  won_signal = g_signal_new ("won", DAMIER_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("next-game", DAMIER_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, DAMIER_TYPE_GAME);
}

static void
damier_match_init (DamierMatch *self)
{
}
