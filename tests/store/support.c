#include "support.h"

#include <ftw.h>
#include <glib/gstdio.h>

#include "../rules/support.h"
#include "store/disk.h"
#include "store/document-private.h"

void
fixture_set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("damier-store-XXXXXX", NULL);
  g_assert_nonnull (fixture->folder);
  fixture->library = damier_library_new (fixture->folder);
}

/* Writes in other threads hold their owners until the main loop has heard from them. */
static void
drain (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
quit (Fixture *fixture)
{
  damier_library_flush (fixture->library);
  g_clear_object (&fixture->library);
  drain ();
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return g_remove (path);
}

void
fixture_tear_down (Fixture *fixture, gconstpointer data)
{
  quit (fixture);
  g_assert_cmpint (nftw (fixture->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), ==, 0);
  g_free (fixture->folder);
}

void
add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, fixture_set_up, test, fixture_tear_down);
}

void
relaunch (Fixture *fixture)
{
  quit (fixture);
  fixture->library = damier_library_new (fixture->folder);
}

char *
path_of (Fixture *fixture, const char *relative)
{
  return g_build_filename (fixture->folder, relative, NULL);
}

char *
read_file (Fixture *fixture, const char *relative)
{
  g_autofree char *path = path_of (fixture, relative);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
write_file (Fixture *fixture, const char *relative, const char *text)
{
  g_autofree char *path = path_of (fixture, relative);

  g_assert_true (damier_disk_make_parents (path, NULL));
  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

void
assert_file (Fixture *fixture, const char *relative, const char *text)
{
  g_autofree char *found = read_file (fixture, relative);

  g_assert_cmpstr (found, ==, text);
}

guint
count_files (Fixture *fixture, const char *relative)
{
  g_autofree char *path = path_of (fixture, relative);
  g_auto (GStrv) names = damier_disk_list (path);

  return g_strv_length (names);
}

char *
file_of (DamierDocument *document)
{
  return g_build_filename (DAMIER_GAMES_FOLDER, damier_document_get_name (document), NULL);
}

void
play (DamierDocument *document, const char *moves)
{
  DamierGame *game = damier_document_get_game (document);
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);

  for (char **text = texts; *text != NULL; text++)
    {
      DamierMove move = move_of (damier_game_get_rules (game), *text);

      g_assert_true (damier_game_play (game, &move, NULL));
    }
}

DamierDocument *
start_game (Fixture *fixture, const char *moves)
{
  g_autoptr (DamierGame) game = damier_game_new (&damier_standard_rules, NULL);
  DamierDocument *document = damier_library_add (fixture->library, game);

  damier_library_set_current (fixture->library, document);
  play (document, moves);
  damier_library_flush (fixture->library);
  return document;
}

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

void
wait_for_signal (gpointer object, const char *signal)
{
  gboolean is_emitted = FALSE;
  gulong id = g_signal_connect_swapped (object, signal, G_CALLBACK (raise_flag), &is_emitted);

  WAIT_UNTIL (is_emitted);
  g_signal_handler_disconnect (object, id);
}

void
wait_until_saved (DamierDocument *document)
{
  WAIT_UNTIL (damier_document_is_settled (document));
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

gboolean
save_to (DamierDocument *document, GFile *file, gboolean replace, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (DamierWritten) written = NULL;

  damier_document_save_async (document, file, replace ? DAMIER_WRITE_FILE : DAMIER_WRITE_GAME,
                              keep_result, (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  written = damier_document_save_finish (document, result, error);
  return written != NULL;
}
