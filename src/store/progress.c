#include "config.h"

#include "store/progress.h"

#include <glib/gi18n.h>
#include <string.h>

#include "store/disk.h"
#include "store/key-file.h"
#include "store/saver.h"

struct _DamierProgress
{
  GObject parent_instance;

  char *path;
  GKeyFile *values;
  GBytes *on_disk; /* as last read or written: it tells our changes from another program's */
  GBytes *being_written;
  DamierSaver *saver;
  char *problem;
  gboolean is_blocked;
};

G_DEFINE_FINAL_TYPE (DamierProgress, damier_progress, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
set_problem (DamierProgress *self, const GError *cause)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *problem = NULL;

  if (cause != NULL && self->is_blocked)
    problem = g_strdup_printf (_ ("Your progress is not being saved: “%s” was left as it is. %s."),
                               name, cause->message);
  else if (cause != NULL)
    problem = g_strdup_printf (_ ("Your progress cannot be saved: %s."), cause->message);
  if (g_strcmp0 (problem, self->problem) == 0)
    return;

  g_free (self->problem);
  self->problem = g_steal_pointer (&problem);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

/* Takes in what the file holds. What was changed here and is not saved yet stays on top. */
static gboolean
merge (DamierProgress *self, GBytes *contents, GError **error)
{
  g_autoptr (GKeyFile) before = damier_key_file_parse (self->on_disk, NULL);
  GKeyFile *found = damier_key_file_parse (contents, error);

  if (found == NULL)
    return FALSE;

  damier_key_file_apply_changes (found, before, self->values);
  g_key_file_unref (self->values);
  self->values = found;
  g_bytes_unref (self->on_disk);
  self->on_disk = g_bytes_ref (contents);
  return TRUE;
}

static void
read_file (DamierProgress *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = damier_disk_read (self->path, DAMIER_KEY_FILE_LIMIT, &error);
  g_autofree char *fingerprint = NULL;

  if (contents != NULL && merge (self, contents, &error))
    fingerprint = damier_disk_fingerprint (contents);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
           g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    g_clear_error (&error);

  self->is_blocked = error != NULL;
  damier_saver_set_target (self->saver, self->is_blocked ? NULL : self->path, fingerprint);
  set_problem (self, error);
}

static gpointer
take_snapshot (gpointer owner)
{
  DamierProgress *self = owner;

  g_bytes_unref (self->being_written);
  self->being_written = damier_key_file_write (self->values);
  return g_bytes_ref (self->being_written);
}

static GBytes *
render (gpointer snapshot)
{
  return snapshot;
}

static void
report (gpointer owner, const GError *error, gboolean had_vanished)
{
  DamierProgress *self = owner;

  if (g_error_matches (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED))
    {
      read_file (self);
      g_signal_emit (self, changed_signal, 0, NULL);
      return;
    }

  if (error == NULL)
    {
      g_bytes_unref (self->on_disk);
      self->on_disk = g_steal_pointer (&self->being_written);
    }
  set_problem (self, error);
}

static void
damier_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, DAMIER_PROGRESS (object)->problem);
}

static void
damier_progress_finalize (GObject *object)
{
  DamierProgress *self = DAMIER_PROGRESS (object);

  g_object_unref (self->saver);
  g_key_file_unref (self->values);
  g_bytes_unref (self->on_disk);
  g_bytes_unref (self->being_written);
  g_free (self->path);
  g_free (self->problem);

  G_OBJECT_CLASS (damier_progress_parent_class)->finalize (object);
}

static void
damier_progress_class_init (DamierProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = damier_progress_get_property;
  object_class->finalize = damier_progress_finalize;

  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
damier_progress_init (DamierProgress *self)
{
  static const DamierSaverFuncs funcs = { take_snapshot, render, report };

  self->values = damier_key_file_new ();
  self->on_disk = g_bytes_new (NULL, 0);
  self->saver = damier_saver_new (self, &funcs);
}

DamierProgress *
damier_progress_new (const char *path)
{
  DamierProgress *self = g_object_new (DAMIER_TYPE_PROGRESS, NULL);

  self->path = g_strdup (path);
  if (path != NULL)
    read_file (self);
  return self;
}

static void
announce (DamierProgress *self, const char *group)
{
  damier_saver_request (self->saver);
  g_signal_emit (self, changed_signal, 0, group);
}

/* Frees `old`, the key's raw value before it was set. */
static void
announce_if_changed (DamierProgress *self, const char *group, const char *key, char *old)
{
  g_autofree char *new = g_key_file_get_value (self->values, group, key, NULL);

  if (g_strcmp0 (old, new) != 0)
    announce (self, group);
  g_free (old);
}

int
damier_progress_get_int (DamierProgress *self, const char *group, const char *key, int fallback)
{
  g_autofree char *text = damier_progress_get_string (self, group, key);
  gint64 value;

  if (text != NULL &&
      g_ascii_string_to_signed (g_strstrip (text), 10, G_MININT, G_MAXINT, &value, NULL))
    return (int) value;
  return fallback;
}

void
damier_progress_set_int (DamierProgress *self, const char *group, const char *key, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  damier_progress_set_string (self, group, key, text);
}

gboolean
damier_progress_get_boolean (DamierProgress *self, const char *group, const char *key)
{
  return g_key_file_get_boolean (self->values, group, key, NULL);
}

void
damier_progress_set_boolean (DamierProgress *self,
                             const char *group,
                             const char *key,
                             gboolean value)
{
  damier_progress_set_string (self, group, key, value ? "true" : "false");
}

/* GKeyFile warns of a value with two bad escapes, so such a value must never reach it. */
static gboolean
is_readable (DamierProgress *self, const char *group, const char *key, const char *escapes)
{
  g_autofree char *raw = g_key_file_get_value (self->values, group, key, NULL);
  gboolean is_escaped = FALSE;

  for (const char *c = raw; c != NULL && *c != '\0'; c++)
    {
      if (is_escaped && strchr (escapes, *c) == NULL)
        return FALSE;
      is_escaped = !is_escaped && *c == '\\';
    }
  return raw != NULL && !is_escaped;
}

char *
damier_progress_get_string (DamierProgress *self, const char *group, const char *key)
{
  if (!is_readable (self, group, key, "sntr\\"))
    return NULL;
  return g_key_file_get_string (self->values, group, key, NULL);
}

void
damier_progress_set_string (DamierProgress *self,
                            const char *group,
                            const char *key,
                            const char *value)
{
  char *old = g_key_file_get_value (self->values, group, key, NULL);
  g_autofree char *valid = value != NULL ? g_utf8_make_valid (value, -1) : NULL;

  if (valid != NULL)
    g_key_file_set_string (self->values, group, key, valid);
  else
    g_key_file_remove_key (self->values, group, key, NULL);
  announce_if_changed (self, group, key, old);
}

GStrv
damier_progress_get_strings (DamierProgress *self, const char *group, const char *key)
{
  GStrv values = is_readable (self, group, key, "sntr\\;")
                     ? g_key_file_get_string_list (self->values, group, key, NULL, NULL)
                     : NULL;

  return values != NULL ? values : g_new0 (char *, 1);
}

void
damier_progress_set_strings (DamierProgress *self,
                             const char *group,
                             const char *key,
                             const char *const *values)
{
  char *old = g_key_file_get_value (self->values, group, key, NULL);

  g_key_file_set_string_list (self->values, group, key, values, g_strv_length ((GStrv) values));
  announce_if_changed (self, group, key, old);
}

GStrv
damier_progress_list_keys (DamierProgress *self, const char *group)
{
  GStrv keys = g_key_file_get_keys (self->values, group, NULL, NULL);

  return keys != NULL ? keys : g_new0 (char *, 1);
}

char *
damier_progress_reset (DamierProgress *self, const char *prefix)
{
  g_autoptr (GKeyFile) taken = damier_key_file_take_groups (self->values, prefix);

  announce (self, NULL);
  return g_key_file_to_data (taken, NULL, NULL);
}

void
damier_progress_restore (DamierProgress *self, const char *snapshot)
{
  g_autoptr (GKeyFile) nothing = g_key_file_new ();
  g_autoptr (GKeyFile) taken = g_key_file_new ();

  g_key_file_load_from_data (taken, snapshot, strlen (snapshot), G_KEY_FILE_KEEP_TRANSLATIONS,
                             NULL);
  damier_key_file_apply_changes (self->values, nothing, taken);
  announce (self, NULL);
}

const char *
damier_progress_get_problem (DamierProgress *self)
{
  return self->problem;
}

gboolean
damier_progress_is_blocked (DamierProgress *self)
{
  return self->is_blocked;
}

gboolean
damier_progress_set_aside (DamierProgress *self, GError **error)
{
  g_autofree char *aside = NULL;

  for (guint n = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.%u.bak", self->path, n);
    }
  if (!damier_disk_rename (self->path, aside, error))
    return FALSE;

  read_file (self);
  damier_saver_request (self->saver);
  return TRUE;
}

void
damier_progress_save_again (DamierProgress *self)
{
  if (self->path != NULL)
    damier_saver_request (self->saver);
}

gboolean
damier_progress_flush (DamierProgress *self)
{
  return self->path == NULL || damier_saver_flush (self->saver);
}
