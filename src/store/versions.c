#include "config.h"

#include "store/versions.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/disk.h"

#define VERSIONS_FOLDER "replaced"

/* In a version's folder, beside the copy. The first is written last, and makes it a version. */
#define ORIGIN ".origin"
#define PENDING ".pending" /* what is being written over the file */

/* Of each kind. */
#define MAX_VERSIONS 50
#define MAX_BYTES ((goffset) 256 << 20)

static const char *const suffixes[] = {
  [DAMIER_VERSION_BEFORE_EDIT] = "-edited",
  [DAMIER_VERSION_BEFORE_REPLACEMENT] = "-replaced",
};

/* Takes `folder` and `file`. */
static DamierVersion *
version_new (char *folder, GFile *file, gint64 time, DamierVersionKind kind)
{
  return g_memdup2 (&(DamierVersion){ folder, file, time, kind }, sizeof (DamierVersion));
}

DamierVersion *
damier_version_copy (const DamierVersion *self)
{
  DamierVersion *copy =
      version_new (g_strdup (self->folder), g_object_ref (self->file), self->time, self->kind);

  copy->successor = g_strdup (self->successor);
  copy->deleted = g_strdup (self->deleted);
  return copy;
}

void
damier_version_free (DamierVersion *self)
{
  g_free (self->folder);
  g_object_unref (self->file);
  g_free (self->successor);
  g_free (self->deleted);
  g_free (self);
}

static char *
path_of_copy (const DamierVersion *self)
{
  g_autofree char *name = g_file_get_basename (self->file);

  /* A hidden name could be one of the two above. */
  return g_build_filename (
      self->folder, name[strspn (name, ".")] != '\0' ? name + strspn (name, ".") : "copy", NULL);
}

GBytes *
damier_version_read (const DamierVersion *self, GError **error)
{
  g_autofree char *path = path_of_copy (self);

  return damier_disk_read (path, DAMIER_DISK_LIMIT, error);
}

static DamierVersion *
load (const char *versions, const char *name)
{
  g_autofree char *origin = g_build_filename (versions, name, ORIGIN, NULL);
  g_autofree char *path = NULL;
  gboolean is_replacement = g_str_has_suffix (name, suffixes[DAMIER_VERSION_BEFORE_REPLACEMENT]);

  if (!g_file_get_contents (origin, &path, NULL, NULL) || !g_path_is_absolute (path))
    return NULL;
  return version_new (
      g_path_get_dirname (origin), g_file_new_for_path (path), g_ascii_strtoll (name, NULL, 10),
      is_replacement ? DAMIER_VERSION_BEFORE_REPLACEMENT : DAMIER_VERSION_BEFORE_EDIT);
}

static int
compare_versions (gconstpointer left, gconstpointer right)
{
  const DamierVersion *a = *(DamierVersion *const *) left;
  const DamierVersion *b = *(DamierVersion *const *) right;

  return (a->time < b->time) - (a->time > b->time);
}

GPtrArray *
damier_versions_list (const char *folder)
{
  g_autofree char *versions = g_build_filename (folder, VERSIONS_FOLDER, NULL);
  g_auto (GStrv) names = damier_disk_list (versions);
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) damier_version_free);

  for (char **name = names; *name != NULL; name++)
    {
      DamierVersion *version = load (versions, *name);

      if (version != NULL)
        g_ptr_array_add (list, version);
    }
  g_ptr_array_sort (list, compare_versions);
  return list;
}

static void
remove_version (const char *version)
{
  g_autofree char *origin = g_build_filename (version, ORIGIN, NULL);
  g_auto (GStrv) names = damier_disk_list (version);

  g_unlink (origin);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (version, *name, NULL);

      g_unlink (path);
    }
  g_rmdir (version);
}

static gboolean
has_part (const char *version, const char *part)
{
  g_autofree char *path = g_build_filename (version, part, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
prune (const char *folder, const DamierVersion *latest)
{
  g_autoptr (GPtrArray) list = damier_versions_list (folder);
  goffset total = 0;
  guint count = 0;

  for (guint i = 0; i < list->len; i++)
    {
      const DamierVersion *version = list->pdata[i];
      g_autofree char *copy = path_of_copy (version);
      GStatBuf status;

      if (version->kind != latest->kind || has_part (version->folder, PENDING))
        continue;
      total += g_stat (copy, &status) == 0 ? status.st_size : 0;
      if ((++count > MAX_VERSIONS || total > MAX_BYTES) && version->time != latest->time)
        remove_version (version->folder);
    }
}

/* Whether `found` is what overwriting `old` with `new` leaves, if it is stopped on the way. */
static gboolean
is_torn (GBytes *found, GBytes *old, GBytes *new)
{
  gsize size, old_size, new_size;
  const char *data = g_bytes_get_data (found, &size);
  const char *old_data = g_bytes_get_data (old, &old_size);
  const char *new_data = g_bytes_get_data (new, &new_size);

  if (size < old_size || g_bytes_equal (found, old) || g_bytes_equal (found, new))
    return FALSE;
  for (gsize i = 0; i < size; i++)
    if ((i >= old_size || data[i] != old_data[i]) && (i >= new_size || data[i] != new_data[i]))
      return FALSE;
  return TRUE;
}

/* A file that is out of reach, as on a drive that is not plugged in, is mended another time. */
static void
mend (const DamierVersion *self)
{
  g_autofree char *pending = g_build_filename (self->folder, PENDING, NULL);
  g_autoptr (GBytes) new = damier_disk_read (pending, DAMIER_DISK_LIMIT, NULL);
  const char *path = g_file_peek_path (self->file);

  if (new == NULL)
    return;

  g_autoptr (GBytes) old = damier_version_read (self, NULL);
  g_autoptr (GBytes) found = damier_disk_read (path, DAMIER_DISK_LIMIT, NULL);
  if (old != NULL && found != NULL &&
      (!is_torn (found, old, new) || damier_disk_overwrite (path, old, NULL)))
    g_unlink (pending);
}

static void
tidy (const char *versions)
{
  g_auto (GStrv) names = damier_disk_list (versions);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (versions, *name, NULL);
      g_autoptr (DamierVersion) version = has_part (path, PENDING) ? load (versions, *name) : NULL;

      if (version != NULL)
        mend (version);
      else if (!has_part (path, ORIGIN) &&
               (g_str_has_suffix (path, suffixes[0]) || g_str_has_suffix (path, suffixes[1])))
        remove_version (path);
    }
}

/* The library's folder is what is locked: it is there before the first version. */
int
damier_versions_lock (const char *folder)
{
  g_autofree char *versions = g_build_filename (folder, VERSIONS_FOLDER, NULL);
  int lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  while (lock >= 0 && flock (lock, LOCK_EX) != 0 && errno == EINTR)
    continue;
  tidy (versions);
  return lock;
}

void
damier_versions_unlock (int lock)
{
  if (lock >= 0)
    close (lock);
}

static gboolean
write_part (const DamierVersion *self, const char *part, GBytes *contents, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, part, NULL);

  return damier_disk_write (path, contents, error);
}

static DamierVersion *
keep (const char *folder, GFile *file, GBytes *old, DamierVersionKind kind, GError **error)
{
  gint64 now = g_get_real_time ();
  g_autoptr (DamierVersion) self =
      version_new (g_strdup_printf ("%s/" VERSIONS_FOLDER "/%" G_GINT64_FORMAT "%s", folder, now,
                                    suffixes[kind]),
                   g_object_ref (file), now, kind);
  const char *path = g_file_peek_path (file);
  g_autoptr (GBytes) origin = g_bytes_new (path, strlen (path));
  g_autoptr (GError) cause = NULL;
  g_autofree char *copy = path_of_copy (self);

  if (damier_disk_make_parents (copy, &cause) && damier_disk_write (copy, old, &cause) &&
      write_part (self, ORIGIN, origin, &cause))
    return g_steal_pointer (&self);

  remove_version (self->folder);
  g_set_error (error, cause->domain, cause->code,
               _ ("Damier could not keep a copy of what it holds (%s)"), cause->message);
  return NULL;
}

static gboolean
write_file (const DamierVersion *self, GBytes *contents, GError **error)
{
  const char *path = g_file_peek_path (self->file);
  g_autofree char *pending = g_build_filename (self->folder, PENDING, NULL);
  g_autoptr (GError) cause = NULL;

  if (damier_disk_write_faithfully (path, contents, &cause))
    return TRUE;
  if (!g_error_matches (cause, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_IRREPLACEABLE))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (!damier_disk_write (pending, contents, error) ||
      !damier_disk_overwrite (path, contents, error))
    return FALSE;
  g_unlink (pending);
  return TRUE;
}

DamierVersion *
damier_versions_write (const char *folder,
                       GFile *file,
                       GBytes *old,
                       GBytes *contents,
                       DamierVersionKind kind,
                       GError **error)
{
  g_autoptr (DamierVersion) self = keep (folder, file, old, kind, error);

  if (self == NULL)
    return NULL;
  if (write_file (self, contents, error))
    {
      prune (folder, self);
      return g_steal_pointer (&self);
    }

  mend (self);
  if (!has_part (self->folder, PENDING))
    remove_version (self->folder);
  return NULL;
}
