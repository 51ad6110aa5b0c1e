#include "engine/tables.h"

#include "engine/result-endgames.h"
#include "engine/score.h"
#include "engine/tables-cache.h"
#include "engine/turnstile.h"

#include <sys/resource.h>

/* Not the lowest priority: a review may come to wait for the thread, and on a busy machine. */
#define NICENESS 10

/* A search that reaches a win without a distance should not give pieces away to get there. */
#define KNOWN_WIN_PER_PIECE 256

/* One set of endgames of one game. */
typedef struct _Set Set;

struct _Set
{
  DamierTables *owner;
  const DamierRules *rules;
  const DamierEndgames *endgames;
  const DamierEndgameSet *kind;
  Set *smaller; /* NULL for a game's quick set */
  char *path;
  const guint8 *values; /* atomic: set once, when they and the smaller ones are ready */
  DamierTurnstile loader;

  /* Under the owner's mutex. */
  GBytes *bytes;
  GThread *background;
};

typedef struct
{
  const DamierRules *rules;
  DamierResultTables *tables;
} Results;

struct _DamierTables
{
  GObject parent_instance;

  GPtrArray *sets;         /* game by game, the smallest first; it never changes */
  GArray *results;         /* of the games that have some; likewise */
  DamierTables *distances; /* shares the sets, and has no results; NULL in that view itself */
  guint slow_limit;        /* no slow set with more pieces is made unasked */

  GMutex mutex;
  GCancellable *dropped;
};

G_DEFINE_FINAL_TYPE (DamierTables, damier_tables, G_TYPE_OBJECT)

/* The set that holds that many pieces, or NULL. With 0, the game's quick set. */
static inline Set *
find_set (DamierTables *self, const DamierRules *rules, guint pieces)
{
  for (guint i = 0; i < self->sets->len; i++)
    {
      Set *set = self->sets->pdata[i];

      if (set->rules == rules && set->kind->max_pieces >= pieces)
        return set;
    }
  return NULL;
}

static Set *
find_larger_set (const Set *set)
{
  return find_set (set->owner, set->rules, set->kind->max_pieces + 1);
}

DamierResultTables *
damier_tables_get_results (DamierTables *tables, const DamierRules *rules)
{
  for (guint i = 0; i < tables->results->len; i++)
    if (g_array_index (tables->results, Results, i).rules == rules)
      return g_array_index (tables->results, Results, i).tables;
  return NULL;
}

/* The game's results, if it takes them to hold that many pieces. */
static inline DamierResultTables *
find_results (DamierTables *self, const DamierRules *rules, guint pieces)
{
  return find_set (self, rules, pieces) == NULL ? damier_tables_get_results (self, rules) : NULL;
}

DamierTables *
damier_tables_get_distances (DamierTables *self)
{
  return self->distances != NULL ? self->distances : self;
}

static inline guint
count_pieces (const DamierPosition *position)
{
  return damier_squares_count (damier_position_occupied (position));
}

static gboolean
is_ready (Set *set)
{
  return g_atomic_pointer_get (&set->values) != NULL;
}

static gboolean
may_be_made (const Set *set)
{
  return set->smaller == NULL || set->kind->max_pieces <= set->owner->slow_limit;
}

/* Two threads may both have mapped the cache: the first wins. */
static void
publish (Set *set, GBytes *bytes)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&set->owner->mutex);

  if (set->bytes != NULL)
    return;
  set->bytes = g_bytes_ref (bytes);
  g_atomic_pointer_set (&set->values, g_bytes_get_data (bytes, NULL));
}

/* TRUE if the set is then ready. A quick one is read too soon to be worth cancelling. */
static gboolean
read_cache (Set *set, GCancellable *cancellable)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!is_ready (set))
    bytes = damier_tables_cache_map (set->path, set->kind->get_size (),
                                     set->smaller != NULL ? cancellable : NULL);
  if (bytes != NULL)
    publish (set, bytes);
  return is_ready (set);
}

/* If the cache cannot be written, the values stay in memory and are solved again another day. */
static void
solve (Set *set, DamierSolving solving, GError **error)
{
  gsize size = set->kind->get_size ();
  g_autoptr (GBytes) bytes = NULL;

  solving.values = g_malloc (size);
  solving.smaller = set->smaller != NULL ? set->smaller->values : NULL;
  solving.pieces = set->kind->max_pieces;
  bytes = g_bytes_new_take (solving.values, size);

  damier_solving_report (&solving, 0);
  if (!set->kind->solve (&solving))
    return;
  if (!damier_tables_cache_write (set->path, bytes, solving.cancellable, error) ||
      !read_cache (set, solving.cancellable))
    publish (set, bytes);
  damier_solving_report (&solving, 1);
}

static void
read_or_solve (Set *set, const DamierSolving *solving, GError **error)
{
  if (is_ready (set) || !damier_turnstile_enter (&set->loader, solving->cancellable))
    return;
  if (!read_cache (set, solving->cancellable))
    solve (set, *solving, error);
  damier_turnstile_leave (&set->loader);
}

/* Makes `last` ready, after the smaller sets. FALSE when cancelled. `error` gets the first failure
 * to write the cache. */
static gboolean
load_up_to (Set *last, const DamierSolving *solving, GError **error)
{
  for (Set *set = find_set (last->owner, last->rules, 0);; set = find_larger_set (set))
    {
      read_or_solve (set, solving, error != NULL && *error == NULL ? error : NULL);
      if (set == last || !is_ready (set))
        return is_ready (set);
    }
}

gboolean
damier_tables_load (DamierTables *self, const DamierRules *rules, GCancellable *cancellable)
{
  DamierResultTables *results = damier_tables_get_results (self, rules);
  Set *set = find_set (self, rules, 0);

  if (set != NULL && !load_up_to (set, &(DamierSolving){ .cancellable = cancellable }, NULL))
    return FALSE;
  while (set != NULL && read_cache (set, cancellable))
    set = find_larger_set (set);
  if (results != NULL)
    damier_result_tables_load (results);
  return TRUE;
}

void
damier_tables_load_if_made (DamierTables *self,
                            const DamierRules *rules,
                            const DamierPosition *position,
                            GCancellable *cancellable)
{
  if (damier_tables_get_results (self, rules) != NULL &&
      damier_tables_were_made (self, rules, count_pieces (position)))
    damier_tables_load (self, rules, cancellable);
}

gboolean
damier_tables_wait_for (DamierTables *self,
                        const DamierRules *rules,
                        const DamierPosition *position,
                        GCancellable *cancellable)
{
  DamierResultTables *results = find_results (self, rules, count_pieces (position));
  Set *set = find_set (self, rules, count_pieces (position));

  if (results != NULL)
    return count_pieces (position) <= damier_tables_get_max_pieces (rules) &&
           damier_tables_load (self, rules, cancellable) &&
           damier_result_tables_wait_for (results, count_pieces (position), cancellable);
  return set != NULL && (is_ready (set) ||
                         (may_be_made (set) &&
                          load_up_to (set, &(DamierSolving){ .cancellable = cancellable }, NULL)));
}

gboolean
damier_tables_make (DamierTables *self,
                    const DamierRules *rules,
                    guint pieces,
                    DamierTablesProgressFunc progress,
                    gpointer user_data,
                    GError **error)
{
  DamierResultTables *results = find_results (self, rules, pieces);
  DamierSolving solving = { .pieces = pieces, .progress = progress, .progress_data = user_data };
  Set *set = find_set (self, rules, results != NULL ? 0 : pieces);
  GError *failure = NULL;

  g_return_val_if_fail (set != NULL && pieces <= damier_tables_get_max_pieces (rules), FALSE);

  load_up_to (set, &solving, &failure);
  if (failure == NULL && results != NULL)
    return damier_result_tables_make (results, &solving, error);
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}

gboolean
damier_tables_were_made (DamierTables *self, const DamierRules *rules, guint pieces)
{
  DamierResultTables *results = find_results (self, rules, pieces);
  const Set *set = find_set (self, rules, pieces);

  if (results != NULL)
    return damier_result_tables_were_made (results, pieces);
  return set != NULL && g_file_test (set->path, G_FILE_TEST_EXISTS);
}

/* Only on Linux does a thread have a priority of its own. */
void
damier_solving_lower_priority (void)
{
#ifdef __linux__
  if (setpriority (PRIO_PROCESS, 0, MAX (getpriority (PRIO_PROCESS, 0), NICENESS)) != 0)
    g_debug ("The endgames are solved at the usual priority");
#endif
}

/* The thread holds no reference: finalize() stops it and waits for it. */
static gpointer
load_in_thread (gpointer data)
{
  Set *set = data;
  GCancellable *dropped = set->owner->dropped;

  if (damier_tables_load (set->owner, set->rules, dropped) && !is_ready (set))
    {
      damier_solving_lower_priority ();
      load_up_to (set, &(DamierSolving){ .cancellable = dropped }, NULL);
    }
  return NULL;
}

static void
start_thread (Set *set)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&set->owner->mutex);

  if (set->background == NULL)
    set->background = g_thread_new ("endgames", load_in_thread, set);
}

void
damier_tables_load_in_background (DamierTables *self, const DamierRules *rules)
{
  Set *set = find_set (self, rules, 0);

  if (set != NULL)
    start_thread (set);
}

void
damier_tables_prepare (DamierTables *self, const DamierRules *rules, const DamierPosition *position)
{
  DamierResultTables *results = damier_tables_get_results (self, rules);

  if (results != NULL)
    damier_result_tables_prepare (results, count_pieces (position));
  for (Set *set = find_set (self, rules, 0); set != NULL; set = find_larger_set (set))
    if (count_pieces (position) <= set->kind->near_pieces && may_be_made (set))
      start_thread (set);
}

guint
damier_tables_get_max_pieces (const DamierRules *rules)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);

  if (endgames != NULL && endgames->results != NULL)
    return endgames->results->offer.pieces;
  return endgames != NULL ? endgames->sets[endgames->n_sets - 1].max_pieces : 0;
}

gboolean
damier_tables_cover (const DamierRules *rules, const DamierPosition *position)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);

  return endgames != NULL && count_pieces (position) <= endgames->sets[0].max_pieces &&
         position->pieces[damier_opponent (position->to_move)] != 0;
}

gboolean
damier_tables_are_near (const DamierRules *rules, const DamierPosition *position)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);

  return endgames != NULL && count_pieces (position) <= endgames->sets[0].near_pieces;
}

static inline gboolean
probe_set (Set *set, const DamierPosition *position, int *score)
{
  const guint8 *values = set != NULL ? g_atomic_pointer_get (&set->values) : NULL;
  int plies = 0;

  if (values == NULL || position->pieces[damier_opponent (position->to_move)] == 0)
    return FALSE;

  if (position->pieces[position->to_move] != 0)
    plies = values[set->kind->get_index (position)] - 1;
  if (plies < 0)
    *score = 0;
  else
    *score = plies % 2 == 1 ? DAMIER_SCORE_WIN - plies : plies - DAMIER_SCORE_WIN;
  return TRUE;
}

static inline gboolean
probe_results (DamierResultTables *results, const DamierPosition *position, int *score)
{
  int movers = (int) damier_squares_count (position->pieces[position->to_move]);
  int waiters = (int) damier_squares_count (position->pieces[damier_opponent (position->to_move)]);
  DamierValue value;

  if (results == NULL || waiters == 0 || !damier_result_tables_probe (results, position, &value))
    return FALSE;
  *score = value * DAMIER_SCORE_KNOWN_WIN + ABS (value) * (movers - waiters) * KNOWN_WIN_PER_PIECE;
  return TRUE;
}

gboolean
damier_tables_probe (DamierTables *self,
                     const DamierRules *rules,
                     const DamierPosition *position,
                     int *score)
{
  Set *set = find_set (self, rules, count_pieces (position));

  if (set == NULL)
    return probe_results (damier_tables_get_results (self, rules), position, score);
  return probe_set (set, position, score);
}

/* Makes a proven score 0 if the winner cannot make progress in time. */
static gboolean
pursue (DamierTables *self,
        DamierResultTables *results,
        const DamierPosition *position,
        const DamierPast *past,
        int *score)
{
  DamierSide winner = *score > 0 ? position->to_move : damier_opponent (position->to_move);
  guint cost;

  if (!damier_result_tables_pursue (
          results, (DamierPursuit){ self, .position = *position, .winner = winner, .past = past },
          &cost))
    return FALSE;
  *score = cost == DAMIER_PURSUIT_FAILS ? 0 : *score;
  return TRUE;
}

gboolean
damier_tables_probe_in_game (DamierTables *self,
                             const DamierRules *rules,
                             const DamierPosition *position,
                             const DamierPast *past,
                             int *score)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);
  DamierResultTables *results = damier_tables_get_results (self, rules);

  if (!damier_tables_probe (self, rules, position, score))
    return FALSE;
  if (damier_past_has_repeated (past, position))
    *score = 0;
  if (*score != 0 && endgames->limit_score != NULL)
    *score = endgames->limit_score (self, position, past, *score);
  return *score == 0 || results == NULL || position->pieces[position->to_move] == 0 ||
         pursue (self, results, position, past, score);
}

static void
clear_results (Results *results)
{
  damier_result_tables_close (results->tables);
  g_object_unref (results->tables);
}

static void
free_set (Set *set)
{
  g_clear_pointer (&set->bytes, g_bytes_unref);
  damier_turnstile_clear (&set->loader);
  g_free (set->path);
  g_free (set);
}

static void
damier_tables_finalize (GObject *object)
{
  DamierTables *self = DAMIER_TABLES (object);

  g_cancellable_cancel (self->dropped);
  for (guint i = 0; i < self->sets->len; i++)
    g_clear_pointer (&((Set *) self->sets->pdata[i])->background, g_thread_join);
  g_array_unref (self->results);
  g_clear_object (&self->distances);
  g_ptr_array_unref (self->sets);
  g_object_unref (self->dropped);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (damier_tables_parent_class)->finalize (object);
}

static void
damier_tables_class_init (DamierTablesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_tables_finalize;
}

static guint
read_slow_limit (void)
{
  const char *text = g_getenv ("DAMIER_TABLE_PIECES");
  guint64 limit = G_MAXUINT;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &limit, NULL);
  return (guint) limit;
}

static void
damier_tables_init (DamierTables *self)
{
  g_mutex_init (&self->mutex);
  self->dropped = g_cancellable_new ();
  self->results = g_array_new (FALSE, FALSE, sizeof (Results));
  g_array_set_clear_func (self->results, (GDestroyNotify) clear_results);
  self->slow_limit = read_slow_limit ();
}

static void
add_sets (DamierTables *self, const DamierRules *rules, const char *folder)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);
  Set *smaller = NULL;

  for (guint i = 0; endgames != NULL && i < endgames->n_sets; i++)
    {
      Set *set = g_new (Set, 1);

      *set =
          (Set){ self,     rules,
                 endgames, &endgames->sets[i],
                 smaller,  .path = g_build_filename (folder, endgames->sets[i].cache_name, NULL) };
      damier_turnstile_init (&set->loader);
      g_ptr_array_add (self->sets, set);
      smaller = set;
    }
  if (endgames != NULL && endgames->results != NULL)
    {
      Results results = { rules,
                          damier_result_tables_new (endgames->results, folder, self->slow_limit) };

      g_array_append_val (self->results, results);
    }
}

DamierTables *
damier_tables_new (const char *folder)
{
  DamierTables *self = g_object_new (DAMIER_TYPE_TABLES, NULL);
  g_autofree char *usual = g_build_filename (g_get_user_cache_dir (), "damier", NULL);

  self->sets = g_ptr_array_new_with_free_func ((GDestroyNotify) free_set);
  self->distances = g_object_new (DAMIER_TYPE_TABLES, NULL);
  self->distances->sets = g_ptr_array_ref (self->sets);
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    add_sets (self, *rules, folder != NULL ? folder : usual);
  return self;
}
