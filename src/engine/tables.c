#include "engine/tables.h"

#include "engine/endgames.h"
#include "engine/score.h"

#include <string.h>

/* The cache is the values, then their MD5. Another layout must take another name. */
#define CACHE_NAME "standard-endgames-1"
#define DIGEST_BYTES 16

#define NEAR_PIECES 12

struct _DamierTables
{
  GObject parent_instance;

  char *path;
  guint8 *values; /* atomic: set once, when they are ready */

  GMutex mutex;
  GCond loader_left;
  gboolean has_loader;
  GThread *background;
  GCancellable *dropped;
};

G_DEFINE_FINAL_TYPE (DamierTables, damier_tables, G_TYPE_OBJECT)

static void
compute_digest (const guint8 *values, guint8 digest[DIGEST_BYTES])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize length = DIGEST_BYTES;

  g_checksum_update (checksum, values, (gssize) damier_endgames_size ());
  g_checksum_get_digest (checksum, digest, &length);
}

static gboolean
read_cache (const char *path, guint8 *values)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  gsize size = damier_endgames_size ();
  guint8 digest[DIGEST_BYTES];
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), values, size + DIGEST_BYTES, &length, NULL,
                             NULL);
  if (length != size + DIGEST_BYTES)
    return FALSE;
  compute_digest (values, digest);
  return memcmp (digest, values + size, DIGEST_BYTES) == 0;
}

/* A cache that cannot be written costs only the time to solve again. */
static void
write_cache (const char *path, guint8 *values)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;
  gsize size = damier_endgames_size ();

  compute_digest (values, values + size);
  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents (path, (const char *) values, (gssize) (size + DIGEST_BYTES), &error))
    g_debug ("The endgame tables are not cached: %s", error->message);
}

static guint8 *
read_or_solve (const char *path, GCancellable *cancellable)
{
  g_autofree guint8 *values = g_malloc (damier_endgames_size () + DIGEST_BYTES);

  if (!read_cache (path, values))
    {
      if (!damier_endgames_solve (values, cancellable))
        return NULL;
      write_cache (path, values);
    }
  return g_steal_pointer (&values);
}

/* Waits for any other thread that is loading. FALSE when cancelled meanwhile. */
static gboolean
become_loader (DamierTables *self, GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (self->has_loader)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      g_cond_wait_until (&self->loader_left, &self->mutex,
                         g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND);
    }
  self->has_loader = TRUE;
  return TRUE;
}

gboolean
damier_tables_load (DamierTables *self, GCancellable *cancellable)
{
  if (become_loader (self, cancellable))
    {
      if (g_atomic_pointer_get (&self->values) == NULL)
        g_atomic_pointer_set (&self->values, read_or_solve (self->path, cancellable));

      g_mutex_lock (&self->mutex);
      self->has_loader = FALSE;
      g_cond_broadcast (&self->loader_left);
      g_mutex_unlock (&self->mutex);
    }
  return g_atomic_pointer_get (&self->values) != NULL;
}

/* The thread holds no reference: finalize() stops it and waits for it. */
static gpointer
load_in_thread (gpointer data)
{
  DamierTables *self = data;

  damier_tables_load (self, self->dropped);
  return NULL;
}

void
damier_tables_load_in_background (DamierTables *self)
{
  g_mutex_lock (&self->mutex);
  if (self->background == NULL)
    self->background = g_thread_new ("endgames", load_in_thread, self);
  g_mutex_unlock (&self->mutex);
}

gboolean
damier_tables_cover (const DamierRules *rules, const DamierPosition *position)
{
  DamierSquares beyond = damier_position_occupied (position);

  for (int i = 0; i < DAMIER_TABLES_MAX_PIECES && beyond != 0; i++)
    beyond &= beyond - 1;
  return rules == &damier_standard_rules && beyond == 0 &&
         position->pieces[damier_opponent (position->to_move)] != 0;
}

gboolean
damier_tables_are_near (const DamierRules *rules, const DamierPosition *position)
{
  return rules == &damier_standard_rules &&
         damier_squares_count (damier_position_occupied (position)) <= NEAR_PIECES;
}

gboolean
damier_tables_probe (DamierTables *self,
                     const DamierRules *rules,
                     const DamierPosition *position,
                     int *score)
{
  const guint8 *values = g_atomic_pointer_get (&self->values);
  int plies = 0;

  if (values == NULL || !damier_tables_cover (rules, position))
    return FALSE;

  if (position->pieces[position->to_move] != 0)
    plies = values[damier_endgames_index (position)] - 1;
  if (plies < 0)
    *score = 0;
  else
    *score = plies % 2 == 1 ? DAMIER_SCORE_WIN - plies : plies - DAMIER_SCORE_WIN;
  return TRUE;
}

static void
damier_tables_finalize (GObject *object)
{
  DamierTables *self = DAMIER_TABLES (object);

  g_cancellable_cancel (self->dropped);
  if (self->background != NULL)
    g_thread_join (self->background);
  g_object_unref (self->dropped);
  g_cond_clear (&self->loader_left);
  g_mutex_clear (&self->mutex);
  g_free (self->values);
  g_free (self->path);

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
}

DamierTables *
damier_tables_new (const char *path)
{
  DamierTables *self = g_object_new (DAMIER_TYPE_TABLES, NULL);

  self->path = path != NULL
                   ? g_strdup (path)
                   : g_build_filename (g_get_user_cache_dir (), "damier", CACHE_NAME, NULL);
  return self;
}
