#include "store/spare.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "store/disk.h"

/* Named after the library, since one person may have several. */
static GStrv
list_folders (const char *folder)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, folder, -1);
  g_autofree char *own =
      g_strdup_printf ("%s/damier/unsaved-%.12s", g_get_user_state_dir (), digest);
  g_autofree char *shared = g_strdup_printf ("/var/tmp/damier-unsaved-%.12s", digest);

  return g_strdupv ((char *[]){ own, shared, NULL });
}

/* Anyone may make a folder in /var/tmp. */
static gboolean
is_private (const char *spare)
{
  GStatBuf status;

  return g_lstat (spare, &status) == 0 && S_ISDIR (status.st_mode) && status.st_uid == geteuid () &&
         (status.st_mode & 077) == 0;
}

static void
remove_from (const char *spare, const char *name)
{
  g_autofree char *path = g_build_filename (spare, name, NULL);

  if (!is_private (spare))
    return;
  g_unlink (path);
  g_rmdir (spare);
}

gboolean
damier_spare_write (const char *folder, const char *name, GBytes *contents)
{
  g_auto (GStrv) spares = list_folders (folder);

  for (char **spare = spares; *spare != NULL; spare++)
    {
      g_autofree char *path = g_build_filename (*spare, name, NULL);

      if (!damier_disk_make_parents (path, NULL) || !is_private (*spare))
        continue;
      if (!damier_disk_write (path, contents, NULL))
        {
          g_rmdir (*spare);
          continue;
        }
      for (char **other = spares; *other != NULL; other++)
        if (other != spare)
          remove_from (*other, name);
      return TRUE;
    }
  return FALSE;
}

void
damier_spare_remove (const char *folder, const char *name)
{
  g_auto (GStrv) spares = list_folders (folder);

  for (char **spare = spares; *spare != NULL; spare++)
    remove_from (*spare, name);
}

GStrv
damier_spare_list (const char *folder)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) spares = list_folders (folder);

  for (char **spare = spares; *spare != NULL; spare++)
    {
      g_auto (GStrv) names = is_private (*spare) ? damier_disk_list (*spare) : NULL;

      for (char **name = names; name != NULL && *name != NULL; name++)
        {
          g_autofree char *path = g_build_filename (*spare, *name, NULL);

          if (**name != '.')
            g_strv_builder_add (paths, path);
        }
    }
  return g_strv_builder_end (paths);
}
