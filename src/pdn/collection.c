#include "config.h"

#include "pdn/collection-private.h"

#include <glib/gi18n.h>

#include "model/openings.h"
#include "model/players.h"
#include "model/tags.h"
#include "pdn/bounds.h"
#include "pdn/span.h"

/* In characters: a list has no room for more. */
#define MAX_TEXT 200
#define FIRST_REPORT_US 20000
#define REPORT_US 100000

struct _DamierCollection
{
  GObject parent_instance;

  GBytes *text;
  gboolean ignores_problems;
  GMutex lock;      /* for what follows */
  GPtrArray *games; /* DamierIndexedGame */
  gsize bytes_read;
};

G_DEFINE_FINAL_TYPE (DamierCollection, damier_collection, G_TYPE_OBJECT)

static void
damier_collection_finalize (GObject *object)
{
  DamierCollection *self = DAMIER_COLLECTION (object);

  g_bytes_unref (self->text);
  g_ptr_array_unref (self->games);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (damier_collection_parent_class)->finalize (object);
}

static void
damier_collection_class_init (DamierCollectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_collection_finalize;
  g_signal_new ("grown", DAMIER_TYPE_COLLECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
damier_collection_init (DamierCollection *self)
{
  g_mutex_init (&self->lock);
  self->games = g_ptr_array_new_with_free_func (g_free);
}

DamierCollection *
damier_collection_new (GBytes *text)
{
  DamierCollection *self = g_object_new (DAMIER_TYPE_COLLECTION, NULL);

  self->text = g_bytes_ref (text);
  return self;
}

void
damier_collection_ignore_problems (DamierCollection *self)
{
  self->ignores_problems = TRUE;
}

static DamierCollectionEntry
describe_game (DamierCollection *self, DamierGame *game)
{
  const DamierNode *end = damier_game_get_main_line_end (game);
  gboolean is_problem = !self->ignores_problems && damier_game_is_problem (game);
  DamierCollectionEntry entry = {
    .rules = damier_game_get_rules (game),
    .event = damier_game_get_tag (game, "Event"),
    .date = damier_game_get_tag (game, "Date"),
    .opening = damier_opening_of_game (game).name,
    .position = (is_problem ? damier_game_get_root (game) : end)->position,
    .is_problem = is_problem,
    .result = damier_game_get_final_outcome (game).result,
    .plies = end->ply,
  };

  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      entry.players[side] = damier_game_get_player_name (game, side);
      entry.levels[side] = damier_game_get_level (game, side);
    }
  return entry;
}

static char *
shorten (const char *text)
{
  if (!damier_tag_is_known (text))
    return NULL;
  return damier_span_excerpt (damier_span_of (text), MAX_TEXT);
}

/* Makes the block, with its own copy of the entry's texts. Adds its size to `total`. */
static DamierIndexedGame *
pack (DamierCollectionEntry entry, gsize *total)
{
  const char **fields[] = { &entry.players[0], &entry.players[1], &entry.event, &entry.date,
                            &entry.fault };
  char *texts[G_N_ELEMENTS (fields)];
  guint n_hashes = entry.rules != NULL ? entry.plies + 1 : 0;
  gsize size = sizeof (DamierIndexedGame) + n_hashes * sizeof (guint64);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      texts[i] = fields[i] == &entry.fault ? g_strdup (entry.fault) : shorten (*fields[i]);
      size += texts[i] != NULL ? strlen (texts[i]) + 1 : 0;
    }

  DamierIndexedGame *indexed = g_malloc (size);
  char *room = (char *) (indexed->hashes + n_hashes);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      *fields[i] = texts[i] != NULL ? room : NULL;
      if (texts[i] != NULL)
        room = g_stpcpy (room, texts[i]) + 1;
      g_free (texts[i]);
    }
  indexed->entry = entry;
  *total += size;
  return indexed;
}

static DamierIndexedGame *
index_game (DamierCollection *self, const DamierPdnRecord *record, gsize *total)
{
  const DamierPdnProblem *problem = damier_pdn_record_get_fault (record);
  g_autofree char *fault = problem != NULL ? damier_pdn_problem_describe (problem) : NULL;
  DamierCollectionEntry entry = { 0 };
  const DamierNode *node = NULL;

  if (record->game != NULL)
    {
      entry = describe_game (self, record->game);
      node = damier_game_get_root (record->game);
    }
  entry.fault = fault;

  DamierIndexedGame *indexed = pack (entry, total);
  for (; node != NULL; node = node->first_child)
    indexed->hashes[node->ply] = damier_position_hash (&node->position);
  return indexed;
}

/* FALSE at the end of the text, or with an error. */
static gboolean
index_next (DamierCollection *self, DamierPdnReader *reader, gsize *total, GError **error)
{
  DamierPdnBookmark bookmark = damier_pdn_reader_tell (reader);
  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, error);

  if (record == NULL)
    return FALSE;
  if (*total > DAMIER_PDN_MAX_INDEX_MB * DAMIER_PDN_MB)
    {
      g_set_error (
          error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_TOO_LARGE,
          _ ("The file has too many moves to list them all: the limit of its index is %d MB"),
          DAMIER_PDN_MAX_INDEX_MB);
      return FALSE;
    }

  DamierIndexedGame *indexed = index_game (self, record, total);
  indexed->bookmark = bookmark;

  g_mutex_lock (&self->lock);
  g_ptr_array_add (self->games, indexed);
  self->bytes_read = damier_pdn_reader_tell (reader).offset;
  g_mutex_unlock (&self->lock);
  return TRUE;
}

static gboolean
emit_grown (gpointer data)
{
  g_signal_emit_by_name (data, "grown");
  return G_SOURCE_REMOVE;
}

static void
report_growth (DamierCollection *self, GMainContext *context)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, emit_grown, g_object_ref (self), g_object_unref);
  g_source_attach (source, context);
}

/* Reports to `context`, unless that is NULL. */
static gboolean
index_all (DamierCollection *self, GMainContext *context, GCancellable *cancellable, GError **error)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (self->text);
  gint64 next_report = g_get_monotonic_time () + FIRST_REPORT_US;
  GError *failure = NULL;
  gsize total = 0;

  while (!g_cancellable_set_error_if_cancelled (cancellable, &failure) &&
         index_next (self, reader, &total, &failure))
    if (context != NULL && g_get_monotonic_time () >= next_report)
      {
        report_growth (self, context);
        next_report = g_get_monotonic_time () + REPORT_US;
      }

  if (context != NULL)
    report_growth (self, context);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

gboolean
damier_collection_index (DamierCollection *self, GCancellable *cancellable, GError **error)
{
  return index_all (self, NULL, cancellable, error);
}

static void
index_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (index_all (source, g_task_get_context (task), cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
damier_collection_index_async (DamierCollection *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_run_in_thread (task, index_in_thread);
}

gboolean
damier_collection_index_finish (DamierCollection *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

double
damier_collection_get_progress (DamierCollection *self)
{
  g_mutex_lock (&self->lock);
  gsize bytes_read = self->bytes_read;
  g_mutex_unlock (&self->lock);

  return (double) bytes_read / (double) MAX (g_bytes_get_size (self->text), 1);
}

guint
damier_collection_get_n_games (DamierCollection *self)
{
  g_mutex_lock (&self->lock);
  guint n_games = self->games->len;
  g_mutex_unlock (&self->lock);

  return n_games;
}

const DamierIndexedGame *
damier_collection_get_indexed (DamierCollection *self, guint index)
{
  g_mutex_lock (&self->lock);
  const DamierIndexedGame *indexed = index < self->games->len ? self->games->pdata[index] : NULL;
  g_mutex_unlock (&self->lock);

  return indexed;
}

GBytes *
damier_collection_get_text (DamierCollection *self)
{
  return self->text;
}

gsize
damier_collection_get_offset (DamierCollection *self, guint index)
{
  return damier_collection_get_indexed (self, index)->bookmark.offset;
}

const DamierCollectionEntry *
damier_collection_get_entry (DamierCollection *self, guint index)
{
  const DamierIndexedGame *indexed = damier_collection_get_indexed (self, index);

  g_return_val_if_fail (indexed != NULL, NULL);
  return &indexed->entry;
}

DamierPdnRecord *
damier_collection_read_game (DamierCollection *self, guint index)
{
  const DamierIndexedGame *indexed = damier_collection_get_indexed (self, index);

  g_return_val_if_fail (indexed != NULL, NULL);

  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (self->text);
  damier_pdn_reader_seek (reader, indexed->bookmark);
  return damier_pdn_reader_next (reader, NULL);
}
