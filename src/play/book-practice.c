#include "config.h"

#include "play/book-practice.h"

#include <glib/gi18n.h>

#include "learn/book-tasks.h"
#include "learn/book.h"
#include "model/players.h"
#include "pdn/reader.h"
#include "pdn/span.h"
#include "pdn/writer.h"
#include "play/mistakes.h"
#include "play/problem-marks.h"
#include "play/titles.h"

#define GROUP "Book practice"

/* The game is kept in the progress, which is written at each move. A longer one is not resumed. */
#define MAX_KEPT_BYTES (256 << 10)
#define MAX_KEPT_MOVES 20000

#define MAX_NAME_CHARACTERS 40

/* How the first try at each move went. */
#define FOUND 'f'
#define CREDITED 'c'
#define MISSED 'm'

typedef enum
{
  PROBLEM,
  GUESS,
  DRILL,
} Kind;

typedef struct
{
  const char *id;
  Kind kind;
  DamierSide side;
} Way;

static const Way ways[] = {
  { "problem", PROBLEM },
  { "guess-black", GUESS, DAMIER_BLACK },
  { "guess-white", GUESS, DAMIER_WHITE },
  { "drill-black", DRILL, DAMIER_BLACK },
  { "drill-white", DRILL, DAMIER_WHITE },
};

struct _DamierBookPractice
{
  GObject parent_instance;

  DamierProgress *progress;
  DamierTables *tables;
  DamierOpenCollection *open_collection;

  DamierGame *book;
  const Way *way;
  int index;
  GPtrArray *lines; /* of a drill */
  guint line;
  guint slips; /* in all its lines, since the launch */
  DamierAttempt *attempt;
  GString *tries;
  char *resumed; /* the attempt as it was saved, until the tables have checked a problem */
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE (DamierBookPractice, damier_book_practice, G_TYPE_OBJECT)

DamierBookPractice *
damier_book_practice_new (DamierProgress *progress,
                          DamierTables *tables,
                          DamierOpenCollection *open_collection)
{
  DamierBookPractice *self = g_object_new (DAMIER_TYPE_BOOK_PRACTICE, NULL);

  self->progress = g_object_ref (progress);
  self->tables = g_object_ref (tables);
  self->open_collection = g_object_ref (open_collection);
  return self;
}

/* Posing */

void
damier_book_practice_save (DamierBookPractice *self)
{
  g_autofree char *attempt = damier_attempt_save (self->attempt);

  damier_progress_set_string (self->progress, GROUP, "attempt", attempt);
  damier_progress_set_string (self->progress, GROUP, "tries", self->tries->str);
  damier_progress_set_int (self->progress, GROUP, "line", (int) self->line);
}

/* One that was solved starts again, as there is nothing left to do in it. */
static void
show (DamierBookPractice *self, const DamierTask *task)
{
  g_clear_object (&self->attempt);
  self->attempt = damier_attempt_new (task, self->tables);
  if (!damier_attempt_restore (self->attempt, self->resumed) ||
      damier_attempt_is_solved (self->attempt))
    {
      damier_attempt_restore (self->attempt, NULL);
      g_string_truncate (self->tries, 0);
    }
  damier_book_practice_save (self);
  g_signal_emit_by_name (self, "posed", self->attempt);
}

static void
on_checked (GObject *book, GAsyncResult *result, gpointer data)
{
  g_autoptr (DamierBookPractice) self = data;
  g_autoptr (DamierTask) task = damier_book_pose_problem_finish (result);
  const DamierTask *shown = task != NULL ? damier_attempt_get_task (self->attempt) : NULL;

  if (task != NULL &&
      (task->goal.kind != shown->goal.kind || !damier_position_equal (&task->start, &shown->start)))
    show (self, task);
}

static void
stop_checking (DamierBookPractice *self)
{
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
}

/* The tables may take seconds to make, so a problem is first shown as its file has it. */
static void
pose (DamierBookPractice *self, const DamierTask *task)
{
  stop_checking (self);
  show (self, task);
  if (self->way->kind != PROBLEM)
    return;
  self->checking = g_cancellable_new ();
  damier_book_pose_problem_async (self->book, self->tables, self->checking, on_checked,
                                  g_object_ref (self));
}

static DamierTask *
make_task (DamierGame *book, const Way *way, const GPtrArray *lines, guint line)
{
  if (way->kind == PROBLEM)
    return damier_game_is_problem (book) ? damier_book_pose_problem (book, NULL, NULL) : NULL;
  if (way->kind == GUESS)
    return damier_book_pose_guessing (book, way->side);
  return lines != NULL && line < lines->len
             ? damier_book_pose_drill (book, way->side, lines->pdata[line])
             : NULL;
}

static const Way *
find_way (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    if (g_strcmp0 (ways[i].id, id) == 0)
      return &ways[i];
  return NULL;
}

static void
keep_game (DamierBookPractice *self)
{
  const DamierNode *root = damier_game_get_root (self->book);
  const DamierNode *node = root;
  g_autofree char *text = NULL;

  for (guint count = 0; node != NULL && count < MAX_KEPT_MOVES; count++)
    node = damier_node_next (node, root);
  text = node == NULL ? damier_pdn_write (self->book) : NULL;
  damier_progress_set_string (self->progress, GROUP, "game",
                              text != NULL && strlen (text) <= MAX_KEPT_BYTES ? text : NULL);
}

static gboolean
begin (DamierBookPractice *self, DamierGame *book, const Way *way, int index, guint line)
{
  g_autoptr (GPtrArray) lines =
      way->kind == DRILL ? damier_book_list_lines (damier_game_get_root (book), way->side) : NULL;
  g_autoptr (DamierTask) task = make_task (book, way, lines, line);

  if (task == NULL)
    return FALSE;
  g_set_object (&self->book, book);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  self->lines = g_steal_pointer (&lines);
  self->way = way;
  self->index = index;
  self->line = line;
  self->slips = 0;
  keep_game (self);
  damier_progress_set_string (self->progress, GROUP, "way", way->id);
  damier_progress_set_int (self->progress, GROUP, "index", index);
  pose (self, task);
  return TRUE;
}

gboolean
damier_book_practice_start (DamierBookPractice *self, DamierGame *game, const char *way, int index)
{
  g_autoptr (DamierGame) book = damier_game_copy (game);

  g_clear_pointer (&self->resumed, g_free);
  return find_way (way) != NULL && begin (self, book, find_way (way), index, 0);
}

static DamierPdnRecord *
read_kept_game (DamierProgress *progress)
{
  g_autofree char *kept = damier_progress_get_string (progress, GROUP, "game");
  g_autoptr (GBytes) bytes = g_bytes_new (kept, kept != NULL ? strlen (kept) : 0);
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);
  g_autoptr (DamierPdnReader) reader = text != NULL ? damier_pdn_reader_new (text) : NULL;

  return reader != NULL ? damier_pdn_reader_next (reader, NULL) : NULL;
}

gboolean
damier_book_practice_resume (DamierBookPractice *self)
{
  g_autoptr (DamierPdnRecord) record = read_kept_game (self->progress);
  g_autofree char *way = damier_progress_get_string (self->progress, GROUP, "way");
  g_autofree char *tries = damier_progress_get_string (self->progress, GROUP, "tries");

  g_free (self->resumed);
  self->resumed = damier_progress_get_string (self->progress, GROUP, "attempt");
  g_string_assign (self->tries, tries ?: "");
  return record != NULL && record->game != NULL && find_way (way) != NULL &&
         begin (self, record->game, find_way (way),
                damier_progress_get_int (self->progress, GROUP, "index", -1),
                (guint) damier_progress_get_int (self->progress, GROUP, "line", 0));
}

void
damier_book_practice_stop (DamierBookPractice *self)
{
  stop_checking (self);
  if (self->attempt != NULL)
    g_free (damier_progress_reset (self->progress, GROUP));
  g_clear_object (&self->attempt);
}

/* Going on */

static const DamierPosition *
get_start (DamierBookPractice *self)
{
  return &damier_game_get_root (self->book)->position;
}

gboolean
damier_book_practice_is_listed (DamierBookPractice *self)
{
  return self->index >= 0;
}

/* The open file, if it still has this problem in its place. */
static DamierCollection *
find_file (DamierBookPractice *self)
{
  DamierCollection *file = damier_open_collection_get_collection (self->open_collection);

  if (self->way->kind != PROBLEM || file == NULL ||
      (guint) self->index >= damier_collection_get_n_games (file) ||
      !damier_position_equal (&damier_collection_get_entry (file, (guint) self->index)->position,
                              get_start (self)))
    return NULL;
  return file;
}

gboolean
damier_book_practice_can_turn (DamierBookPractice *self, gboolean is_forward)
{
  if (self->way->kind == DRILL)
    return is_forward ? self->line + 1 < self->lines->len : self->line > 0;
  return damier_problems_find (find_file (self), self->index, is_forward ? 1 : -1) >= 0;
}

static gboolean
turn_to_problem (DamierBookPractice *self, int step)
{
  DamierCollection *file = find_file (self);

  for (int i = self->index; (i = damier_problems_find (file, i, step)) >= 0;)
    {
      g_autoptr (DamierPdnRecord) record = damier_collection_read_game (file, (guint) i);

      if (begin (self, record->game, self->way, i, 0))
        return TRUE;
    }
  return FALSE;
}

gboolean
damier_book_practice_turn (DamierBookPractice *self, gboolean is_forward)
{
  g_autoptr (DamierTask) task = NULL;

  g_clear_pointer (&self->resumed, g_free);
  if (!damier_book_practice_can_turn (self, is_forward))
    return FALSE;
  if (self->way->kind == PROBLEM)
    return turn_to_problem (self, is_forward ? 1 : -1);
  self->line = is_forward ? self->line + 1 : self->line - 1;
  task = make_task (self->book, self->way, self->lines, self->line);
  pose (self, task);
  return TRUE;
}

/* Outcomes */

static guint
count_tries (DamierBookPractice *self, char outcome)
{
  guint count = 0;

  for (gsize i = 0; i < self->tries->len; i++)
    count += self->tries->str[i] == outcome;
  return count;
}

static void
note_try (DamierBookPractice *self, const DamierVerdict *verdict)
{
  gboolean is_missed = verdict->kind == DAMIER_VERDICT_MISSED;

  if (self->tries->len >= damier_attempt_count_moves (self->attempt) + is_missed)
    return;
  if (is_missed || verdict->was_shown)
    g_string_append_c (self->tries, MISSED);
  else
    g_string_append_c (self->tries, verdict->is_credited ? CREDITED : FOUND);
}

static char *
queue_mistake (DamierBookPractice *self,
               const DamierPly *ply,
               const DamierMove *wanted,
               guint today)
{
  DamierRetry retry = { damier_game_get_rules (self->book), ply->before, ply->move, *wanted,
                        .is_drilled = TRUE };

  self->slips++;
  damier_mistakes_add_move (self->progress, &retry, today);
  return g_strdup (_ ("This move will come back in your five-minute practice."));
}

static char *
note_drill (DamierBookPractice *self, const DamierVerdict *verdict, guint today)
{
  const DamierPly *ply = &g_array_index (verdict->line, DamierPly, 0);
  const DamierNode *wanted = damier_book_get_next (damier_attempt_get_task (self->attempt),
                                                   damier_attempt_get_book_node (self->attempt));

  if (verdict->kind == DAMIER_VERDICT_MISSED)
    return queue_mistake (self, ply, &wanted->move, today);
  if (verdict->was_shown)
    return queue_mistake (self, ply, &ply->move, today);
  if (verdict->kind != DAMIER_VERDICT_SOLVED || damier_book_practice_can_turn (self, TRUE))
    return NULL;
  return g_strdup_printf (_ ("That was the last line. Slips: %u"), self->slips);
}

static char *
note_solution (DamierBookPractice *self)
{
  DamierProblemMark mark =
      damier_attempt_is_clean (self->attempt) ? DAMIER_PROBLEM_SOLVED : DAMIER_PROBLEM_HELPED;
  DamierCollection *file = find_file (self);
  g_autofree char *tally = NULL;

  damier_problem_add_mark (self->progress, damier_game_get_rules (self->book), get_start (self),
                           mark);
  if (file != NULL)
    tally = damier_problem_tally_describe (damier_problems_tally (self->progress, file));
  return g_strjoin (" · ", damier_problem_mark_describe (mark), tally, NULL);
}

char *
damier_book_practice_note (DamierBookPractice *self, const DamierVerdict *verdict, guint today)
{
  note_try (self, verdict);
  if (self->way->kind == DRILL)
    return note_drill (self, verdict, today);
  if (self->way->kind == PROBLEM)
    return verdict->kind == DAMIER_VERDICT_SOLVED ? note_solution (self) : NULL;
  /* Translators: three counts of a person's guesses at the moves of a game. */
  return g_strdup_printf (_ ("Found: %1$u · As good: %2$u · Missed: %3$u"),
                          count_tries (self, FOUND), count_tries (self, CREDITED),
                          count_tries (self, MISSED));
}

char *
damier_book_practice_get_title (DamierBookPractice *self)
{
  return damier_title_of_game (self->book);
}

char *
damier_book_practice_describe_place (DamierBookPractice *self)
{
  const char *name = damier_game_get_player_name (self->book, self->way->side);
  g_autofree char *player =
      name != NULL ? damier_span_excerpt (damier_span_of (name), MAX_NAME_CHARACTERS) : NULL;
  DamierCollection *file = find_file (self);

  if (self->way->kind == DRILL)
    return g_strdup_printf (_ ("Drill · Line %u of %u"), self->line + 1, self->lines->len);
  if (self->way->kind == GUESS)
    return g_strjoin (" · ", _ ("Guess the Move"), player, NULL);
  if (file == NULL)
    return g_strdup (C_ ("from a file", "Problem"));
  /* Translators: the name of a file, then a problem's place in it. */
  return g_strdup_printf (_ ("%1$s · %2$u of %3$u"),
                          damier_open_collection_get_title (self->open_collection),
                          damier_problems_count (file, (guint) self->index + 1),
                          damier_problems_count (file, damier_collection_get_n_games (file)));
}

/* The object */

static void
damier_book_practice_dispose (GObject *object)
{
  stop_checking (DAMIER_BOOK_PRACTICE (object));
  G_OBJECT_CLASS (damier_book_practice_parent_class)->dispose (object);
}

static void
damier_book_practice_finalize (GObject *object)
{
  DamierBookPractice *self = DAMIER_BOOK_PRACTICE (object);

  g_clear_object (&self->attempt);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_clear_object (&self->book);
  g_string_free (self->tries, TRUE);
  g_free (self->resumed);
  g_object_unref (self->open_collection);
  g_object_unref (self->tables);
  g_object_unref (self->progress);
  G_OBJECT_CLASS (damier_book_practice_parent_class)->finalize (object);
}

static void
damier_book_practice_class_init (DamierBookPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = damier_book_practice_dispose;
  G_OBJECT_CLASS (klass)->finalize = damier_book_practice_finalize;
  g_signal_new ("posed", DAMIER_TYPE_BOOK_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, DAMIER_TYPE_ATTEMPT);
}

static void
damier_book_practice_init (DamierBookPractice *self)
{
  self->tries = g_string_new (NULL);
}
