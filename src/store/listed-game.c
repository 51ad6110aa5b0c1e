#include "store/listed-game.h"

#include "store/game-file.h"
#include "store/place.h"

struct _DamierListedGame
{
  GObject parent_instance;

  DamierCollection *collection; /* of one game, for a saved game; NULL if that is unreadable */
  guint index;
  char *name;
  DamierDate date;
  gint64 modified;
  goffset size;
  guint64 inode;
  char *problem;
};

G_DEFINE_FINAL_TYPE (DamierListedGame, damier_listed_game, G_TYPE_OBJECT)

static void
damier_listed_game_finalize (GObject *object)
{
  DamierListedGame *self = DAMIER_LISTED_GAME (object);

  g_clear_object (&self->collection);
  g_free (self->name);
  g_free (self->problem);

  G_OBJECT_CLASS (damier_listed_game_parent_class)->finalize (object);
}

static void
damier_listed_game_class_init (DamierListedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_listed_game_finalize;
}

static void
damier_listed_game_init (DamierListedGame *self)
{
}

DamierListedGame *
damier_listed_game_new (DamierCollection *collection, guint index)
{
  DamierListedGame *self = g_object_new (DAMIER_TYPE_LISTED_GAME, NULL);

  self->collection = g_object_ref (collection);
  self->index = index;
  return self;
}

static gint64
get_modified (GFileInfo *info)
{
  guint64 seconds = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED);

  return (gint64) (seconds * G_USEC_PER_SEC +
                   g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC));
}

DamierListedGame *
damier_listed_game_read (GFile *folder, GFileInfo *info, const DamierDateHabits *habits)
{
  DamierListedGame *self = g_object_new (DAMIER_TYPE_LISTED_GAME, NULL);
  g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read (file, NULL, &error);

  self->name = g_strdup (g_file_info_get_name (info));
  self->modified = get_modified (info);
  self->size = g_file_info_get_size (info);
  self->inode = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE);

  if (contents == NULL || !damier_game_file_check_rewritable (contents, &error))
    self->problem = g_strdup (error->message);
  if (contents != NULL && !contents->has_more)
    {
      self->collection = damier_collection_new (contents->text);
      damier_collection_ignore_problems (self->collection);
      if (!damier_collection_index (self->collection, NULL, NULL))
        g_clear_object (&self->collection);
    }
  self->date = damier_date_read (damier_listed_game_get_entry (self)->date, habits).dates[0];
  return self;
}

gboolean
damier_listed_game_is_fresh (DamierListedGame *self, GFileInfo *info)
{
  return self->problem == NULL && self->modified == get_modified (info) &&
         self->size == g_file_info_get_size (info) &&
         self->inode == g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE);
}

const DamierCollectionEntry *
damier_listed_game_get_entry (DamierListedGame *self)
{
  static const DamierCollectionEntry blank = { 0 };

  return self->collection != NULL ? damier_collection_get_entry (self->collection, self->index)
                                  : &blank;
}

guint
damier_listed_game_get_index (DamierListedGame *self)
{
  return self->index;
}

const char *
damier_listed_game_get_name (DamierListedGame *self)
{
  return self->name;
}

gint64
damier_listed_game_get_modified (DamierListedGame *self)
{
  return self->modified;
}

const char *
damier_listed_game_get_problem (DamierListedGame *self)
{
  return self->problem != NULL ? self->problem : damier_listed_game_get_entry (self)->fault;
}

DamierDate
damier_listed_game_get_date (DamierListedGame *self)
{
  return self->date;
}

int
damier_listed_game_find_ply (DamierListedGame *self, const DamierPosition *position)
{
  return self->collection != NULL
             ? damier_collection_find_ply (self->collection, self->index, position)
             : -1;
}

DamierPdnRecord *
damier_listed_game_read_record (DamierListedGame *self)
{
  return self->collection != NULL ? damier_collection_read_game (self->collection, self->index)
                                  : NULL;
}

char *
damier_listed_game_get_place (DamierListedGame *self)
{
  return damier_place_of_game (damier_collection_get_text (self->collection),
                               damier_collection_get_offset (self->collection, self->index));
}

/* It reads nothing from the collection: selecting every saved game hashes thousands at once. */
guint
damier_listed_game_hash (gconstpointer self)
{
  const DamierListedGame *game = self;

  return game->collection != NULL ? g_direct_hash (game->collection) + game->index
                                  : g_direct_hash (game);
}

gboolean
damier_listed_game_equal (gconstpointer a, gconstpointer b)
{
  const DamierListedGame *first = a;
  const DamierListedGame *second = b;

  return first == second || (first->collection != NULL && first->collection == second->collection &&
                             first->index == second->index);
}
