#include "config.h"

#include "store/pager.h"

#include <glib/gi18n.h>

#include "store/document-private.h"
#include "store/place.h"

#define NOWHERE G_MAXUINT

/* A question for another thread, and its answer. */
typedef struct
{
  DamierCollection *collection;
  DamierSearch *search;
  char *place;
  GArray *listed; /* the indexes that the search finds, ascending */
  guint index;    /* of the game at the place */
} Lookup;

struct _DamierPager
{
  GObject parent_instance;

  DamierOpenCollection *open_collection;
  DamierDocument *document;
  Lookup *asked;
  Lookup *shown; /* the last that found its game; it stays while the next is on its way */
  gboolean shows_this_document;
  GCancellable *looking;
};

G_DEFINE_FINAL_TYPE (DamierPager, damier_pager, G_TYPE_OBJECT)

static guint changed_signal;

static void
lookup_clear (gpointer data)
{
  Lookup *lookup = data;

  g_object_unref (lookup->collection);
  damier_search_unref (lookup->search);
  g_free (lookup->place);
  g_clear_pointer (&lookup->listed, g_array_unref);
}

static void
lookup_unref (gpointer lookup)
{
  g_atomic_rc_box_release_full (lookup, lookup_clear);
}

static guint
find_index (DamierCollection *collection, const char *place)
{
  guint low = 0;
  guint high = damier_collection_get_n_games (collection);
  g_autofree char *found = NULL;
  DamierExtent game;
  DamierExtent whole;
  GBytes *text = damier_collection_get_text (collection);

  if (high == 0 || !damier_place_find (place, text, &game))
    return NOWHERE;
  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      *(damier_collection_get_offset (collection, middle) <= game.start ? &low : &high) = middle;
    }

  /* The index stops short of the game if its loading was stopped. */
  found = damier_place_of_game (text, damier_collection_get_offset (collection, low));
  return found != NULL && damier_place_find (found, text, &whole) && whole.end >= game.end
             ? low
             : NOWHERE;
}

static void
look_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Lookup *lookup = data;

  lookup->index = find_index (lookup->collection, lookup->place);
  if (lookup->listed == NULL)
    lookup->listed = damier_collection_search (lookup->collection, &lookup->search->query);
  g_task_return_boolean (task, TRUE);
}

static void
show (DamierPager *self, Lookup *lookup)
{
  g_clear_pointer (&self->shown, lookup_unref);
  self->shown = lookup != NULL ? g_atomic_rc_box_acquire (lookup) : NULL;
  self->shows_this_document = lookup != NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_looked (GObject *source, GAsyncResult *result, gpointer data)
{
  DamierPager *self = data;
  Lookup *lookup = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  if (lookup->index != NOWHERE && damier_collection_get_n_games (lookup->collection) > 1)
    show (self, lookup);
  /* A game that was just saved is not found until the file has been read again. */
  else if (!self->shows_this_document || self->shown->collection != lookup->collection)
    show (self, NULL);
}

static void
stop_looking (DamierPager *self)
{
  g_cancellable_cancel (self->looking);
  g_clear_object (&self->looking);
  g_clear_pointer (&self->asked, lookup_unref);
}

static gboolean
has_same_list (const Lookup *lookup, const Lookup *other)
{
  return other != NULL && lookup->collection == other->collection &&
         lookup->search == other->search;
}

static void
look (DamierPager *self, const Lookup *wanted)
{
  Lookup *lookup = g_atomic_rc_box_new0 (Lookup);
  g_autoptr (GTask) task = NULL;

  lookup->collection = g_object_ref (wanted->collection);
  lookup->search = damier_search_ref (wanted->search);
  lookup->place = g_strdup (wanted->place);
  if (has_same_list (lookup, self->shown))
    lookup->listed = g_array_ref (self->shown->listed);

  stop_looking (self);
  self->asked = lookup;
  self->looking = g_cancellable_new ();
  task = g_task_new (NULL, self->looking, on_looked, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (lookup), lookup_unref);
  g_task_run_in_thread (task, look_in_thread);
}

/* NULL for a game from elsewhere. One that cannot be saved back has a place, but no origin. */
static const char *
get_place (DamierPager *self)
{
  GFile *file = damier_open_collection_get_file (self->open_collection);
  GFile *origin = self->document != NULL ? damier_document_get_origin (self->document) : NULL;

  if (self->document == NULL || (origin != NULL && (file == NULL || !g_file_equal (origin, file))))
    return NULL;
  return damier_document_get_origin_place (self->document);
}

static void
update (DamierPager *self)
{
  Lookup wanted = { damier_open_collection_get_collection (self->open_collection),
                    damier_open_collection_get_search (self->open_collection),
                    (char *) get_place (self) };

  if (wanted.collection == NULL || wanted.place == NULL)
    {
      stop_looking (self);
      if (self->shown != NULL)
        show (self, NULL);
    }
  else if (!damier_open_collection_is_loading (self->open_collection) &&
           !(has_same_list (&wanted, self->asked) &&
             g_str_equal (wanted.place, self->asked->place)))
    look (self, &wanted);
}

void
damier_pager_set_document (DamierPager *self, DamierDocument *document)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  g_signal_connect_object (document, "saved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  self->shows_this_document = FALSE;
  stop_looking (self);
  update (self);
}

static guint
get_listed (DamierPager *self, guint rank)
{
  return g_array_index (self->shown->listed, guint, rank);
}

/* How many listed games come before that one of the file. */
static guint
count_before (DamierPager *self, guint index)
{
  guint rank = 0;

  while (rank < self->shown->listed->len && get_listed (self, rank) < index)
    rank++;
  return rank;
}

char *
damier_pager_describe (DamierPager *self)
{
  if (self->shown == NULL)
    return NULL;

  guint rank = count_before (self, self->shown->index);
  guint count = self->shown->listed->len;
  if (rank == count || get_listed (self, rank) != self->shown->index)
    return g_strdup (_ ("Not among the games found"));
  if (count == damier_collection_get_n_games (self->shown->collection))
    return g_strdup_printf (_ ("Game %1$u of %2$u"), rank + 1, count);
  /* Translators: among the games that a search has found. */
  return g_strdup_printf (ngettext ("Game %1$u of %2$u found", "Game %1$u of %2$u found", count),
                          rank + 1, count);
}

static guint
find_neighbour (DamierPager *self, gboolean is_forward, guint *skipped)
{
  *skipped = 0;
  if (self->shown == NULL)
    return NOWHERE;

  guint index = self->shown->index;
  int step = is_forward ? 1 : -1;
  int rank =
      is_forward ? (int) count_before (self, index + 1) : (int) count_before (self, index) - 1;
  for (; rank >= 0 && rank < (int) self->shown->listed->len; rank += step, ++*skipped)
    {
      const DamierCollectionEntry *entry =
          damier_collection_get_entry (self->shown->collection, get_listed (self, rank));

      if (entry->rules != NULL && entry->fault == NULL)
        return get_listed (self, rank);
    }
  return NOWHERE;
}

gboolean
damier_pager_can_turn (DamierPager *self, gboolean is_forward)
{
  guint skipped;

  return find_neighbour (self, is_forward, &skipped) != NOWHERE;
}

DamierListedGame *
damier_pager_turn (DamierPager *self, gboolean is_forward, guint *skipped)
{
  guint index = find_neighbour (self, is_forward, skipped);

  if (index == NOWHERE)
    return NULL;

  /* At once, so that a key that is held goes on from there. */
  stop_looking (self);
  self->shown->index = index;
  g_signal_emit (self, changed_signal, 0);
  return damier_listed_game_new (self->shown->collection, index);
}

const DamierPosition *
damier_pager_get_position (DamierPager *self)
{
  return damier_open_collection_get_search (self->open_collection)->query.position;
}

DamierPager *
damier_pager_new (DamierOpenCollection *open_collection)
{
  DamierPager *self = g_object_new (DAMIER_TYPE_PAGER, NULL);

  self->open_collection = g_object_ref (open_collection);
  g_signal_connect_object (open_collection, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (open_collection, "search-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
damier_pager_finalize (GObject *object)
{
  DamierPager *self = DAMIER_PAGER (object);

  stop_looking (self);
  g_clear_pointer (&self->shown, lookup_unref);
  g_clear_object (&self->document);
  g_object_unref (self->open_collection);

  G_OBJECT_CLASS (damier_pager_parent_class)->finalize (object);
}

static void
damier_pager_class_init (DamierPagerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_pager_finalize;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_PAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
damier_pager_init (DamierPager *self)
{
}
