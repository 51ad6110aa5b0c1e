#include "engine/tables-cache.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define DIGEST_BYTES 16

/* So much is read or written between two looks at the cancellable. */
#define CHUNK_BYTES ((gsize) 1 << 15)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)

static void
get_digest (GChecksum *checksum, guint8 digest[DIGEST_BYTES])
{
  gsize length = DIGEST_BYTES;

  g_checksum_get_digest (checksum, digest, &length);
}

/* It reads the file and not its map, whose pages then take memory only once they are probed. */
static gboolean
is_sound (FILE *file, gsize size, GCancellable *cancellable)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guint8 chunk[CHUNK_BYTES];
  guint8 digest[DIGEST_BYTES];

  for (gsize done = 0; done < size; done += CHUNK_BYTES)
    {
      gsize length = MIN (CHUNK_BYTES, size - done);

      if (g_cancellable_is_cancelled (cancellable) || fread (chunk, 1, length, file) != length)
        return FALSE;
      g_checksum_update (checksum, chunk, (gssize) length);
    }
  get_digest (checksum, digest);
  return fread (chunk, 1, DIGEST_BYTES, file) == DIGEST_BYTES &&
         memcmp (chunk, digest, DIGEST_BYTES) == 0;
}

GBytes *
damier_tables_cache_map (const char *path, gsize size, GCancellable *cancellable)
{
  g_autoptr (FILE) file = g_fopen (path, "rbe");
  g_autoptr (GMappedFile) map = NULL;

  if (file != NULL && is_sound (file, size, cancellable))
    map = g_mapped_file_new_from_fd (fileno (file), FALSE, NULL);
  return map != NULL ? g_mapped_file_get_bytes (map) : NULL;
}

/* Sets errno when it fails. */
static gboolean
write_values (FILE *file, GBytes *values, GCancellable *cancellable)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guint8 digest[DIGEST_BYTES];
  gsize size;
  const guint8 *data = g_bytes_get_data (values, &size);

  for (gsize done = 0; done < size; done += CHUNK_BYTES)
    {
      gsize length = MIN (CHUNK_BYTES, size - done);

      errno = ECANCELED;
      if (g_cancellable_is_cancelled (cancellable) ||
          fwrite (data + done, 1, length, file) != length)
        return FALSE;
      g_checksum_update (checksum, data + done, (gssize) length);
    }
  get_digest (checksum, digest);
  return fwrite (digest, 1, DIGEST_BYTES, file) == DIGEST_BYTES && fflush (file) == 0;
}

static gboolean
fail (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return FALSE;
}

/* It does not wait for the disk, which could not be cancelled: the checksum tells if it should
 * have. */
gboolean
damier_tables_cache_write (const char *path,
                           GBytes *values,
                           GCancellable *cancellable,
                           GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_strdup_printf ("%s.%08x", path, g_random_int ());
  g_autoptr (FILE) file = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail (folder, error);
  file = g_fopen (draft, "wbxe");
  if (file == NULL)
    return fail (path, error);
  if (write_values (file, values, cancellable) && g_rename (draft, path) == 0)
    return TRUE;

  fail (path, error);
  g_remove (draft);
  return FALSE;
}
