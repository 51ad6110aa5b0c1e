#include "play/coach.h"

#include "model/clock.h"
#include "model/players.h"
#include "play/mistakes.h"
#include "play/thinker.h"
#include "play/training.h"

#define ASKED_TAG "DamierCoach"

struct _DamierCoach
{
  GObject parent_instance;

  DamierGame *game;
  GSettings *settings;
  DamierProgress *progress;
  DamierTables *tables;

  DamierRuleTips *tips;
  char *tips_said;

  gboolean played_along; /* when the choices were last followed */
  DamierTact tacts[2];
  DamierCoachWord word;
  GCancellable *judging;
  GCancellable *finding_threat;
  DamierPosition hinted;      /* where the hint's move leads */
  const DamierNode *moved_to; /* only compared: tells a move forward from any other jump */
};

G_DEFINE_FINAL_TYPE (DamierCoach, damier_coach, G_TYPE_OBJECT)

static guint changed_signal;
static guint said_signal;

/* When it plays along */

static gboolean
comes_unasked (DamierCoach *self)
{
  DamierSide computer;

  return damier_game_find_computer (self->game, &computer) &&
         damier_game_get_level (self->game, computer) <= DAMIER_HIGHEST_COACHED_LEVEL;
}

static gboolean
was_asked (DamierCoach *self)
{
  return damier_game_get_tag (self->game, ASKED_TAG) != NULL;
}

gboolean
damier_coach_can_play_along (DamierCoach *self)
{
  return damier_game_get_time_control (self->game).seconds == 0;
}

gboolean
damier_coach_plays_along (DamierCoach *self)
{
  return g_settings_get_boolean (self->settings, "coach") && damier_coach_can_play_along (self) &&
         (comes_unasked (self) || was_asked (self));
}

void
damier_coach_set_plays_along (DamierCoach *self, gboolean plays_along)
{
  if (!comes_unasked (self))
    damier_game_set_tag (self->game, ASKED_TAG, plays_along ? "1" : NULL);
  if (plays_along || comes_unasked (self))
    g_settings_set_boolean (self->settings, "coach", plays_along);
}

void
damier_coach_follow_to (DamierCoach *self, DamierGame *next)
{
  if (was_asked (self))
    damier_game_set_tag (next, ASKED_TAG, "1");
}

/* What it is saying */

gboolean
damier_coach_is_warning (DamierCoach *self)
{
  return self->word.is_warning;
}

gboolean
damier_coach_holds_the_game (DamierCoach *self)
{
  return self->judging != NULL || self->word.is_warning;
}

/* A tip waits behind a warning or a threat. One that comes with the reply joins the praise. */
static gboolean
shows_tips (DamierCoach *self)
{
  return self->word.text == NULL || self->word.outlasts_reply;
}

char *
damier_coach_get_text (DamierCoach *self)
{
  const char *tips = shows_tips (self) ? damier_rule_tips_get_text (self->tips) : NULL;

  return self->word.text != NULL ? g_strjoin ("\n", self->word.text, tips, NULL) : g_strdup (tips);
}

const DamierCoachSigns *
damier_coach_get_signs (DamierCoach *self)
{
  return &self->word.signs;
}

const char *
damier_coach_get_rule (DamierCoach *self)
{
  return shows_tips (self) ? damier_rule_tips_get_rule (self->tips) : NULL;
}

const DamierLesson *
damier_coach_get_lesson (DamierCoach *self)
{
  if (damier_coach_get_rule (self) != NULL && damier_rule_tips_offers_lesson (self->tips))
    return damier_lesson_find_for_rule (damier_coach_get_rule (self));
  return self->word.lesson;
}

/* A move that got a tip needs no praise too: both would name the same thing. */
static void
set_word (DamierCoach *self, DamierCoachWord word)
{
  if (word.outlasts_reply && damier_rule_tips_get_text (self->tips) != NULL)
    damier_coach_word_clear (&word);
  damier_coach_word_clear (&self->word);
  self->word = word;
  g_signal_emit (self, changed_signal, 0);
  if (self->word.spoken != NULL)
    g_signal_emit (self, said_signal, 0, self->word.spoken);
}

static void
stop_thinking (DamierCoach *self)
{
  damier_think_stop (&self->judging);
  damier_think_stop (&self->finding_threat);
}

static void
fall_silent (DamierCoach *self)
{
  stop_thinking (self);
  set_word (self, (DamierCoachWord){ 0 });
}

static DamierTact *
get_movers_tact (DamierCoach *self, const DamierNode *node)
{
  return &self->tacts[node->parent->position.to_move];
}

void
damier_coach_dismiss (DamierCoach *self)
{
  if (self->word.is_warning)
    damier_tact_note_play_on (get_movers_tact (self, damier_game_get_cursor (self->game)));
  else if (shows_tips (self))
    damier_rule_tips_dismiss (self->tips);
  set_word (self, (DamierCoachWord){ 0 });
}

/* The tips come a line at a time, and a screen reader has heard those before it. */
static void
on_tips_changed (DamierCoach *self)
{
  g_autofree char *before = self->tips_said;
  const char *text = self->tips_said = g_strdup (damier_rule_tips_get_text (self->tips));

  if (text != NULL && !self->word.is_warning && !shows_tips (self))
    damier_coach_word_clear (&self->word);
  if (text != NULL)
    g_signal_emit (self, said_signal, 0,
                   before != NULL && g_str_has_prefix (text, before) ? text + strlen (before)
                                                                     : text);
  g_signal_emit (self, changed_signal, 0);
}

void
damier_coach_note_refusal (DamierCoach *self, const DamierRefusal *refusal)
{
  damier_rule_tips_note_refusal (self->tips, refusal);
  damier_mistakes_add_refusal (self->progress, damier_game_get_rules (self->game), refusal,
                               damier_training_get_today ());
}

/* Judging */

static void
on_threat_found (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);
  DamierCoach *self = data;

  if (thought == NULL)
    return;

  g_clear_object (&self->finding_threat);
  if (thought->is_yes)
    set_word (self, damier_coach_word_on_threat (&thought->why));
}

void
damier_coach_find_threat (DamierCoach *self)
{
  if (self->finding_threat == NULL)
    damier_think_async (self->game, self->tables, DAMIER_THINK_THREAT, &self->finding_threat,
                        on_threat_found, self);
}

static void
keep_for_practice (DamierCoach *self, const DamierExplanation *why)
{
  if (damier_game_has_computer (self->game) && why->other.length > 0)
    damier_mistakes_add_move (
        self->progress,
        &(DamierRetry){ why->rules, why->start, why->line.moves[0], why->other.moves[0] },
        damier_training_get_today ());
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);
  DamierCoach *self = data;
  DamierSay say = DAMIER_SAY_NOTHING;
  DamierJudgement judgement;
  const DamierNode *node;
  DamierTact *tact;

  if (thought == NULL)
    return;

  g_clear_object (&self->judging);
  judgement = thought->judgement;
  node = damier_game_get_cursor (self->game);
  tact = get_movers_tact (self, node);
  if (thought->is_yes)
    say = damier_tact_choose (tact, damier_game_get_rules (self->game), node, &judgement);
  if (say == DAMIER_SAY_WARNING)
    keep_for_practice (self, &judgement.why);
  set_word (self, damier_coach_word_on_move (say, &judgement.why, tact->good_moves));
}

static gboolean
is_persons_move (DamierCoach *self, const DamierNode *node)
{
  return node->parent != NULL &&
         damier_game_get_level (self->game, node->parent->position.to_move) == DAMIER_PERSON;
}

/* A move that only adds a variation is an experiment, and may be as bad as it likes. */
static void
judge_last_move (DamierCoach *self)
{
  const DamierNode *node = damier_game_get_cursor (self->game);

  if (!damier_coach_plays_along (self) || !is_persons_move (self, node) ||
      damier_game_is_over (self->game) || damier_game_get_keeps_main_line (self->game) ||
      damier_position_equal (&node->position, &self->hinted))
    return;
  damier_think_async (self->game, self->tables, DAMIER_THINK_JUDGEMENT, &self->judging, on_judged,
                      self);
  g_signal_emit (self, changed_signal, 0);
}

void
damier_coach_note_hint (DamierCoach *self, const DamierMove *move)
{
  if (move != NULL)
    damier_rules_play (damier_game_get_rules (self->game), damier_game_get_position (self->game),
                       move, &self->hinted, NULL);
  if (self->word.text != NULL && !self->word.is_warning)
    set_word (self, (DamierCoachWord){ 0 });
}

/* Between two people, the answer to a warning may simply be the next move. */
static void
on_moved (DamierCoach *self, const DamierNode *node)
{
  self->moved_to = node;
  if (self->word.is_warning)
    damier_tact_note_play_on (get_movers_tact (self, node->parent));
}

/* Praise and notices outlast the computer's reply, which comes too soon for them to be read. */
static void
on_cursor_changed (DamierCoach *self)
{
  const DamierNode *cursor = damier_game_get_cursor (self->game);
  gboolean is_reply =
      cursor == g_steal_pointer (&self->moved_to) && !is_persons_move (self, cursor);

  if (is_reply && self->word.outlasts_reply && !damier_game_is_over (self->game))
    stop_thinking (self);
  else
    fall_silent (self);
}

/* The object */

static char *
group_of (const char *game)
{
  return g_strconcat ("Coach ", game, NULL);
}

static int
get_count (gpointer progress, const char *game, const char *key)
{
  g_autofree char *group = group_of (game);

  return damier_progress_get_int (progress, group, key, 0);
}

static void
set_count (gpointer progress, const char *game, const char *key, int count)
{
  g_autofree char *group = group_of (game);

  damier_progress_set_int (progress, group, key, count);
}

static void
follow_choices (DamierCoach *self)
{
  gboolean played_along = self->played_along;

  damier_rule_tips_watch (self->tips,
                          g_settings_get_boolean (self->settings, "coach") ? self->game : NULL);
  self->played_along = damier_coach_plays_along (self);
  if (self->played_along != played_along)
    fall_silent (self);
}

static void
follow (DamierCoach *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

DamierCoach *
damier_coach_new (DamierGame *game,
                  GSettings *settings,
                  DamierProgress *progress,
                  DamierTables *tables)
{
  DamierCoach *self = g_object_new (DAMIER_TYPE_COACH, NULL);

  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  self->progress = g_object_ref (progress);
  self->tables = g_object_ref (tables);
  self->tips = damier_rule_tips_new ((DamierTipMemory){ get_count, set_count, progress });

  follow (self, self->tips, "changed", G_CALLBACK (on_tips_changed));
  follow (self, game, "moved", G_CALLBACK (on_moved));
  follow (self, game, "notify::cursor", G_CALLBACK (on_cursor_changed));
  follow (self, game, "played", G_CALLBACK (judge_last_move));
  follow (self, game, "tags-changed", G_CALLBACK (follow_choices));
  follow (self, settings, "changed::coach", G_CALLBACK (follow_choices));
  follow_choices (self);

  /* A game that was left during a warning comes back to it. */
  if (damier_game_is_computers_turn (game) && !damier_game_can_redo (game))
    judge_last_move (self);
  return self;
}

static void
damier_coach_finalize (GObject *object)
{
  DamierCoach *self = DAMIER_COACH (object);

  stop_thinking (self);
  damier_coach_word_clear (&self->word);
  g_clear_object (&self->tips);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->progress);
  g_clear_object (&self->tables);
  g_free (self->tips_said);

  G_OBJECT_CLASS (damier_coach_parent_class)->finalize (object);
}

static void
damier_coach_class_init (DamierCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_coach_finalize;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  said_signal = g_signal_new ("said", DAMIER_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
damier_coach_init (DamierCoach *self)
{
}
