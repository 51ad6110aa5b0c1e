#include "config.h"

#include "store/key-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "store/disk.h"

#define HEADER_GROUP "Damier"
#define FORMAT_KEY "Format"
#define FORMAT 1

GKeyFile *
damier_key_file_new (void)
{
  GKeyFile *self = g_key_file_new ();

  g_key_file_set_integer (self, HEADER_GROUP, FORMAT_KEY, FORMAT);
  return self;
}

static GKeyFile *
load (const char *text, gsize length)
{
  g_autoptr (GKeyFile) self = g_key_file_new ();

  if (!g_utf8_validate_len (text, length, NULL) ||
      !g_key_file_load_from_data (self, text, length,
                                  G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return NULL;
  return g_steal_pointer (&self);
}

/* GKeyFile does not say where it stopped, so this looks for the shortest text that it refuses. */
static guint
find_bad_line (const char *text, gsize length)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (gsize));
  guint low = 0;
  guint high;

  for (gsize end = 1; end < length; end++)
    if (text[end - 1] == '\n')
      g_array_append_val (ends, end);

  for (high = ends->len; low < high;)
    {
      guint middle = (low + high) / 2;
      g_autoptr (GKeyFile) head = load (text, g_array_index (ends, gsize, middle));

      if (head != NULL)
        low = middle + 1;
      else
        high = middle;
    }
  return low + 1;
}

static gboolean
check_format (GKeyFile *self, GError **error)
{
  int format = g_key_file_get_integer (self, HEADER_GROUP, FORMAT_KEY, NULL);

  if (format > FORMAT)
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_NEWER,
                         _ ("It comes from a newer version of Damier"));
  else if (format < 1)
    g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_DAMAGED,
                         _ ("It is damaged: its format version is missing"));
  return format == FORMAT;
}

/* Drops what editors add and GKeyFile would trip on, or take for part of a value: a byte order
 * mark, carriage returns, and blanks at the end of a line. */
static GString *
tidy (GBytes *contents)
{
  static const char bom[] = "\xef\xbb\xbf";
  gsize length;
  const char *data = g_bytes_get_data (contents, &length);
  GString *text = g_string_sized_new (length + 1);
  gsize start = length >= strlen (bom) && memcmp (data, bom, strlen (bom)) == 0 ? strlen (bom) : 0;

  for (gsize i = start; i <= length; i++)
    if (i < length && data[i] != '\n' && data[i] != '\r')
      g_string_append_c (text, data[i]);
    else if (i == start || data[i - 1] != '\r' || (i < length && data[i] == '\r'))
      {
        while (text->len > 0 &&
               (text->str[text->len - 1] == ' ' || text->str[text->len - 1] == '\t'))
          g_string_truncate (text, text->len - 1);
        if (i < length)
          g_string_append_c (text, '\n');
      }
  return text;
}

GKeyFile *
damier_key_file_parse (GBytes *contents, GError **error)
{
  g_autoptr (GString) text = tidy (contents);
  g_autoptr (GKeyFile) self = NULL;

  if (text->len == 0)
    return damier_key_file_new ();

  self = load (text->str, text->len);
  if (self == NULL)
    {
      g_set_error (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_DAMAGED,
                   _ ("It is damaged at line %u"), find_bad_line (text->str, text->len));
      return NULL;
    }
  return check_format (self, error) ? g_steal_pointer (&self) : NULL;
}

GBytes *
damier_key_file_write (GKeyFile *self)
{
  g_autofree char *data = g_key_file_to_data (self, NULL, NULL);
  GString *text = g_string_new (data);

  /* Blanks that do belong at the end of a value. */
  g_string_replace (text, " \n", "\\s\n", 0);
  g_string_replace (text, "\t\n", "\\t\n", 0);
  return g_string_free_to_bytes (text);
}

static void
apply_group (GKeyFile *self, GKeyFile *before, GKeyFile *after, GKeyFile *source, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (source, group, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      g_autofree char *old = g_key_file_get_value (before, group, *key, NULL);
      g_autofree char *new = g_key_file_get_value (after, group, *key, NULL);

      if (new == NULL)
        g_key_file_remove_key (self, group, *key, NULL);
      else if (g_strcmp0 (old, new) != 0)
        g_key_file_set_value (self, group, *key, new);
    }
}

void
damier_key_file_apply_changes (GKeyFile *self, GKeyFile *before, GKeyFile *after)
{
  GKeyFile *sources[] = { before, after };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_auto (GStrv) groups = g_key_file_get_groups (sources[i], NULL);

      for (char **group = groups; *group != NULL; group++)
        apply_group (self, before, after, sources[i], *group);
    }
}

GKeyFile *
damier_key_file_take_groups (GKeyFile *self, const char *prefix)
{
  GKeyFile *taken = g_key_file_new ();
  g_autoptr (GKeyFile) nothing = g_key_file_new ();
  g_auto (GStrv) groups = g_key_file_get_groups (self, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, prefix) && !g_str_equal (*group, HEADER_GROUP))
      {
        apply_group (taken, nothing, self, self, *group);
        g_key_file_remove_group (self, *group, NULL);
      }
  return taken;
}
