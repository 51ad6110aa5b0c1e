#include "store/matches.h"

#include "store/listed-game.h"
#include "store/search.h"

struct _DamierMatches
{
  GObject parent_instance;

  DamierCollection *collection;
  GArray *indexes;
  DamierSearch *search;
  gboolean is_searching;
  gboolean wants_another_search;
};

static void implement_list_model (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (DamierMatches,
                               damier_matches,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, implement_list_model))

static guint searched_signal;

static GType
get_item_type (GListModel *model)
{
  return DAMIER_TYPE_LISTED_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return DAMIER_MATCHES (model)->indexes->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  DamierMatches *self = DAMIER_MATCHES (model);

  if (position >= self->indexes->len)
    return NULL;
  return damier_listed_game_new (self->collection, g_array_index (self->indexes, guint, position));
}

static void
implement_list_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
replace_indexes (DamierMatches *self, GArray *indexes)
{
  g_autoptr (GArray) old = self->indexes;
  guint same = 0;

  while (same < MIN (old->len, indexes->len) &&
         g_array_index (old, guint, same) == g_array_index (indexes, guint, same))
    same++;

  self->indexes = indexes;
  if (same < MAX (old->len, indexes->len))
    g_list_model_items_changed (G_LIST_MODEL (self), same, old->len - same, indexes->len - same);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const DamierSearch *search = data;

  g_task_return_pointer (
      task, damier_collection_search (DAMIER_MATCHES (source)->collection, &search->query),
      (GDestroyNotify) g_array_unref);
}

static void start_search (DamierMatches *self);

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  DamierMatches *self = DAMIER_MATCHES (source);

  self->is_searching = FALSE;
  if (self->wants_another_search)
    start_search (self);
  replace_indexes (self, g_task_propagate_pointer (G_TASK (result), NULL));
  g_signal_emit (self, searched_signal, 0);
}

static void
start_search (DamierMatches *self)
{
  g_autoptr (GTask) task = NULL;

  self->wants_another_search = self->is_searching;
  if (self->is_searching || self->search == NULL)
    return;

  self->is_searching = TRUE;
  task = g_task_new (self, NULL, on_searched, NULL);
  g_task_set_task_data (task, damier_search_ref (self->search),
                        (GDestroyNotify) damier_search_unref);
  g_task_run_in_thread (task, search_in_thread);
}

static void
damier_matches_finalize (GObject *object)
{
  DamierMatches *self = DAMIER_MATCHES (object);

  g_object_unref (self->collection);
  g_array_unref (self->indexes);
  g_clear_pointer (&self->search, damier_search_unref);

  G_OBJECT_CLASS (damier_matches_parent_class)->finalize (object);
}

static void
damier_matches_class_init (DamierMatchesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_matches_finalize;

  searched_signal = g_signal_new ("searched", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_matches_init (DamierMatches *self)
{
  self->indexes = g_array_new (FALSE, FALSE, sizeof (guint));
}

DamierMatches *
damier_matches_new (DamierCollection *collection)
{
  DamierMatches *self = g_object_new (DAMIER_TYPE_MATCHES, NULL);

  self->collection = g_object_ref (collection);
  g_signal_connect_object (collection, "grown", G_CALLBACK (start_search), self, G_CONNECT_SWAPPED);
  return self;
}

DamierCollection *
damier_matches_get_collection (DamierMatches *self)
{
  return self->collection;
}

GArray *
damier_matches_get_indexes (DamierMatches *self)
{
  return self->indexes;
}

void
damier_matches_search (DamierMatches *self, const DamierCollectionQuery *query)
{
  g_clear_pointer (&self->search, damier_search_unref);
  self->search = damier_search_new (query);
  start_search (self);
}

gboolean
damier_matches_is_searching (DamierMatches *self)
{
  return self->is_searching;
}
