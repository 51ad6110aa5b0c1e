#include "config.h"

#include "store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/xattr.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".damier-"
#define LEFTOVER_AGE_SECONDS 600

/* Linux's limit on a file's list of extended attributes, and on the value of each. */
#define ATTRIBUTE_SIZE 65536

G_DEFINE_QUARK (DamierDiskError, damier_disk_error)

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
measure (int fd, gsize limit, gsize *size, GError **error)
{
  struct stat status;
  g_autofree char *most = NULL;

  if (fstat (fd, &status) != 0)
    return fail_with_errno (error);
  if (!S_ISREG (status.st_mode))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                           _ ("It is not an ordinary file"));
      return FALSE;
    }
  *size = (gsize) status.st_size;
  if (*size <= limit)
    return TRUE;

  most = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("It is larger than %s"), most);
  return FALSE;
}

static GBytes *
read_all (int fd, gsize size, GError **error)
{
  g_autofree char *data = g_malloc (size + 1);
  gsize length = 0;

  while (length < size)
    {
      gssize count = read (fd, data + length, size - length);

      if (count == 0)
        break;
      if (count > 0)
        length += (gsize) count;
      else if (errno != EINTR)
        {
          fail_with_errno (error);
          return NULL;
        }
    }
  data[length] = '\0';
  return g_bytes_new_take (g_steal_pointer (&data), length);
}

GBytes *
damier_disk_read (const char *path, gsize limit, GError **error)
{
  int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  GBytes *contents = NULL;
  gsize size = 0;

  if (fd < 0)
    {
      fail_with_errno (error);
      return NULL;
    }
  if (measure (fd, limit, &size, error))
    contents = read_all (fd, size, error);
  close (fd);
  return contents;
}

static gboolean
write_all (int fd, GBytes *contents)
{
  gsize left;
  const char *data = g_bytes_get_data (contents, &left);

  while (left > 0)
    {
      gssize count = write (fd, data, left);

      if (count < 0 && errno != EINTR)
        return FALSE;
      if (count > 0)
        {
          data += count;
          left -= (gsize) count;
        }
    }
  return TRUE;
}

static gboolean
copy_attribute (int fd, const char *path, const char *name)
{
  g_autofree char *value = g_malloc (ATTRIBUTE_SIZE);
  gssize size = getxattr (path, name, value, ATTRIBUTE_SIZE);

  return size >= 0 && fsetxattr (fd, name, value, (gsize) size, 0) == 0;
}

static gboolean
copy_attributes (int fd, const char *path)
{
  char *names = g_malloc (ATTRIBUTE_SIZE);
  gssize size = listxattr (path, names, ATTRIBUTE_SIZE);
  gboolean has_all = TRUE;

  /* A new file takes its folder's access list, which the old one may not have. */
  fremovexattr (fd, "system.posix_acl_access");
  for (gssize i = 0; i < size; i += (gssize) strlen (names + i) + 1)
    has_all &= copy_attribute (fd, path, names + i);
  g_free (names);
  return has_all;
}

/* Whether the new file is now all that the old one is. Some file systems have no modes, which is no
 * reason not to save. */
static gboolean
inherit (int fd, const char *path, const GStatBuf *old)
{
  struct stat new;
  gboolean has_owner =
      (fstat (fd, &new) == 0 && new.st_uid == old->st_uid &&new.st_gid == old->st_gid) ||
      fchown (fd, old->st_uid, old->st_gid) == 0;
  gboolean has_attributes = copy_attributes (fd, path);

  fchmod (fd, old->st_mode & 07777);
  return has_owner && has_attributes && old->st_nlink == 1;
}

/* Renaming over a file ignores its permissions, so they are checked here. A missing file gets a
 * status of no links. */
static gboolean
check_writable (const char *path, GStatBuf *status)
{
  if (g_stat (path, status) != 0)
    {
      *status = (GStatBuf){ 0 };
      return errno == ENOENT;
    }
  if (!S_ISREG (status->st_mode))
    {
      errno = S_ISDIR (status->st_mode) ? EISDIR : EINVAL;
      return FALSE;
    }
  return faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) == 0;
}

static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd < 0)
    return;
  g_fsync (fd);
  close (fd);
}

static gboolean
fail_to_replace (gboolean is_strict, GError **error)
{
  if (!is_strict || (errno != EACCES && errno != EPERM && errno != EROFS && errno != EBUSY))
    return fail_with_errno (error);
  g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_IRREPLACEABLE,
                       g_strerror (errno));
  return FALSE;
}

/* g_file_replace() writes in place when it must, and g_file_set_contents() replaces links and
 * read-only files and words its errors around the temporary file. Neither will do. */
static gboolean
replace (const char *path, GBytes *contents, gboolean is_strict, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_PREFIX "XXXXXX", NULL);
  GStatBuf old;

  if (!check_writable (target, &old))
    return fail_with_errno (error);

  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return fail_to_replace (is_strict, error);

  gboolean may_replace = old.st_nlink == 0 || inherit (fd, target, &old) || !is_strict;
  if (!may_replace)
    errno = EPERM;

  gboolean written = may_replace && write_all (fd, contents) && g_fsync (fd) == 0 &&
                     g_rename (temporary, target) == 0;
  if (written)
    sync_folder (folder);
  else
    {
      fail_to_replace (is_strict, error);
      g_unlink (temporary);
    }
  close (fd);
  return written;
}

gboolean
damier_disk_write (const char *path, GBytes *contents, GError **error)
{
  return replace (path, contents, FALSE, error);
}

gboolean
damier_disk_write_faithfully (const char *path, GBytes *contents, GError **error)
{
  return replace (path, contents, TRUE, error);
}

/* What the file gains is written first, so that a full disk stops it before a byte has changed. */
static gboolean
overwrite (int fd, GBytes *contents)
{
  gsize size = g_bytes_get_size (contents);
  off_t old_size = lseek (fd, 0, SEEK_END);
  gsize common = MIN (size, (gsize) old_size);
  g_autoptr (GBytes) head = g_bytes_new_from_bytes (contents, 0, common);
  g_autoptr (GBytes) tail = g_bytes_new_from_bytes (contents, common, size - common);

  return old_size >= 0 && write_all (fd, tail) && lseek (fd, 0, SEEK_SET) == 0 &&
         write_all (fd, head) && g_fsync (fd) == 0 && ftruncate (fd, (off_t) size) == 0 &&
         g_fsync (fd) == 0;
}

gboolean
damier_disk_overwrite (const char *path, GBytes *contents, GError **error)
{
  int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  gboolean written = (fd >= 0 && overwrite (fd, contents)) || fail_with_errno (error);

  if (fd >= 0)
    close (fd);
  return written;
}

gboolean
damier_disk_is_same_file (GFile *a, GFile *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (g_file_peek_path (a) ?: "", &first) == 0 &&
         g_stat (g_file_peek_path (b) ?: "", &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

char *
damier_disk_fingerprint (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

gboolean
damier_disk_check_unchanged (const char *path,
                             const char *fingerprint,
                             gboolean *missing,
                             GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = damier_disk_read (path, DAMIER_DISK_LIMIT, &cause);
  gboolean is_missing = g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_autofree char *found = contents != NULL ? damier_disk_fingerprint (contents) : NULL;

  if (missing != NULL)
    *missing = is_missing;
  if (is_missing || (found != NULL && g_strcmp0 (found, fingerprint) == 0))
    return TRUE;

  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED,
                         _ ("Another program changed it"));
  return FALSE;
}

gboolean
damier_disk_make_parents (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || fail_with_errno (error);
}

gboolean
damier_disk_rename (const char *from, const char *to, GError **error)
{
  return g_rename (from, to) == 0 || fail_with_errno (error);
}

void
damier_disk_remove_if_leftover (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  GStatBuf status;

  if (g_str_has_prefix (name, TEMPORARY_PREFIX) && g_stat (path, &status) == 0 &&
      g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > LEFTOVER_AGE_SECONDS)
    g_unlink (path);
}

const char *
damier_disk_get_path (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It is not on this computer"));
  return path;
}

char *
damier_disk_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

GStrv
damier_disk_list (const char *folder)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}
