#include "engine/tables.h"

#include "engine/endgames.h"
#include "engine/score.h"

#include <string.h>

/* A cache is the values, then their MD5. */
#define DIGEST_BYTES 16

/* The tables of one game. */
typedef struct
{
  DamierTables *owner;
  const DamierRules *rules;
  const DamierEndgames *endgames;
  guint8 *values; /* atomic: set once, when they are ready */

  /* Under the owner's mutex. */
  gboolean has_loader;
  GThread *background;
} GameTables;

struct _DamierTables
{
  GObject parent_instance;

  char *folder;
  GArray *games; /* of GameTables, for the games that have endgames; it never changes */

  GMutex mutex;
  GCond loader_left;
  GCancellable *dropped;
};

G_DEFINE_FINAL_TYPE (DamierTables, damier_tables, G_TYPE_OBJECT)

/* NULL for a game without endgames. */
static inline GameTables *
find_game (DamierTables *self, const DamierRules *rules)
{
  for (guint i = 0; i < self->games->len; i++)
    if (g_array_index (self->games, GameTables, i).rules == rules)
      return &g_array_index (self->games, GameTables, i);
  return NULL;
}

static void
compute_digest (const guint8 *values, gsize size, guint8 digest[DIGEST_BYTES])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize length = DIGEST_BYTES;

  g_checksum_update (checksum, values, (gssize) size);
  g_checksum_get_digest (checksum, digest, &length);
}

static gboolean
read_cache (const char *path, guint8 *values, gsize size)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  guint8 digest[DIGEST_BYTES];
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), values, size + DIGEST_BYTES, &length, NULL,
                             NULL);
  if (length != size + DIGEST_BYTES)
    return FALSE;
  compute_digest (values, size, digest);
  return memcmp (digest, values + size, DIGEST_BYTES) == 0;
}

/* A cache that cannot be written costs only the time to solve again. */
static void
write_cache (const char *path, guint8 *values, gsize size)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  compute_digest (values, size, values + size);
  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents (path, (const char *) values, (gssize) (size + DIGEST_BYTES), &error))
    g_debug ("The endgame tables are not cached: %s", error->message);
}

static guint8 *
read_or_solve (const GameTables *game, GCancellable *cancellable)
{
  g_autofree char *path = g_build_filename (game->owner->folder, game->endgames->cache_name, NULL);
  gsize size = game->endgames->get_size ();
  g_autofree guint8 *values = g_malloc (size + DIGEST_BYTES);

  if (!read_cache (path, values, size))
    {
      if (!game->endgames->solve (values, cancellable))
        return NULL;
      write_cache (path, values, size);
    }
  return g_steal_pointer (&values);
}

/* Waits for any other thread that is loading. FALSE when cancelled meanwhile. */
static gboolean
become_loader (DamierTables *self, GameTables *game, GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (game->has_loader)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_cond_wait_until (&self->loader_left, &self->mutex,
                         g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND);
    }
  game->has_loader = TRUE;
  return TRUE;
}

gboolean
damier_tables_load (DamierTables *self, const DamierRules *rules, GCancellable *cancellable)
{
  GameTables *game = find_game (self, rules);

  if (game == NULL)
    return TRUE;
  if (become_loader (self, game, cancellable))
    {
      if (g_atomic_pointer_get (&game->values) == NULL)
        g_atomic_pointer_set (&game->values, read_or_solve (game, cancellable));

      g_mutex_lock (&self->mutex);
      game->has_loader = FALSE;
      g_cond_broadcast (&self->loader_left);
      g_mutex_unlock (&self->mutex);
    }
  return g_atomic_pointer_get (&game->values) != NULL;
}

/* The thread holds no reference: finalize() stops it and waits for it. */
static gpointer
load_in_thread (gpointer data)
{
  const GameTables *game = data;

  damier_tables_load (game->owner, game->rules, game->owner->dropped);
  return NULL;
}

void
damier_tables_load_in_background (DamierTables *self, const DamierRules *rules)
{
  GameTables *game = find_game (self, rules);

  g_mutex_lock (&self->mutex);
  if (game != NULL && game->background == NULL)
    game->background = g_thread_new ("endgames", load_in_thread, game);
  g_mutex_unlock (&self->mutex);
}

static inline gboolean
covers (const DamierEndgames *endgames, const DamierPosition *position)
{
  DamierSquares beyond = damier_position_occupied (position);

  for (guint i = 0; i < endgames->max_pieces && beyond != 0; i++)
    beyond &= beyond - 1;
  return beyond == 0 && position->pieces[damier_opponent (position->to_move)] != 0;
}

gboolean
damier_tables_cover (const DamierRules *rules, const DamierPosition *position)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);

  return endgames != NULL && covers (endgames, position);
}

gboolean
damier_tables_are_near (const DamierRules *rules, const DamierPosition *position)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);

  return endgames != NULL &&
         damier_squares_count (damier_position_occupied (position)) <= endgames->near_pieces;
}

gboolean
damier_tables_probe (DamierTables *self,
                     const DamierRules *rules,
                     const DamierPosition *position,
                     int *score)
{
  GameTables *game = find_game (self, rules);
  const guint8 *values = game != NULL ? g_atomic_pointer_get (&game->values) : NULL;
  int plies = 0;

  if (values == NULL || !covers (game->endgames, position))
    return FALSE;

  if (position->pieces[position->to_move] != 0)
    plies = values[game->endgames->get_index (position)] - 1;
  if (plies < 0)
    *score = 0;
  else
    *score = plies % 2 == 1 ? DAMIER_SCORE_WIN - plies : plies - DAMIER_SCORE_WIN;
  return TRUE;
}

static void
clear_game (GameTables *game)
{
  if (game->background != NULL)
    g_thread_join (game->background);
  g_free (game->values);
}

static void
damier_tables_finalize (GObject *object)
{
  DamierTables *self = DAMIER_TABLES (object);

  g_cancellable_cancel (self->dropped);
  for (guint i = 0; i < self->games->len; i++)
    clear_game (&g_array_index (self->games, GameTables, i));
  g_array_unref (self->games);
  g_object_unref (self->dropped);
  g_cond_clear (&self->loader_left);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);

  G_OBJECT_CLASS (damier_tables_parent_class)->finalize (object);
}

static void
damier_tables_class_init (DamierTablesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_tables_finalize;
}

static void
damier_tables_init (DamierTables *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->loader_left);
  self->dropped = g_cancellable_new ();

  self->games = g_array_new (FALSE, FALSE, sizeof (GameTables));
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      GameTables game = { self, *rules, damier_endgames_find (*rules) };

      if (game.endgames != NULL)
        g_array_append_val (self->games, game);
    }
}

DamierTables *
damier_tables_new (const char *folder)
{
  DamierTables *self = g_object_new (DAMIER_TYPE_TABLES, NULL);

  self->folder = folder != NULL ? g_strdup (folder)
                                : g_build_filename (g_get_user_cache_dir (), "damier", NULL);
  return self;
}
