#include "learn/element.h"

#include <string.h>

struct _DamierElement
{
  DamierElement *parent;
  GPtrArray *children;
  char *name; /* of the file, for the document */
  int line;
  GStrv keys;
  GStrv values;
  GString *text;

  gboolean was_taken;
  gboolean text_was_read;
  gboolean *keys_read;
  GError *fault; /* the document's only */
};

static DamierElement *
element_new (DamierElement *parent, const char *name, const char **keys, const char **values)
{
  DamierElement *self = g_new0 (DamierElement, 1);

  self->parent = parent;
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) damier_element_free);
  self->name = g_strdup (name);
  self->line = 1;
  self->keys = g_strdupv ((GStrv) keys);
  self->values = g_strdupv ((GStrv) values);
  self->keys_read = g_new0 (gboolean, g_strv_length (self->keys));
  self->text = g_string_new (NULL);
  return self;
}

void
damier_element_free (DamierElement *self)
{
  g_ptr_array_unref (self->children);
  g_free (self->name);
  g_strfreev (self->keys);
  g_strfreev (self->values);
  g_free (self->keys_read);
  g_string_free (self->text, TRUE);
  g_clear_error (&self->fault);
  g_free (self);
}

static DamierElement *
get_document (DamierElement *self)
{
  while (self->parent != NULL)
    self = self->parent;
  return self;
}

void
damier_element_fail (DamierElement *self, const char *format, ...)
{
  DamierElement *document = get_document (self);
  va_list arguments;

  if (document->fault != NULL)
    return;

  va_start (arguments, format);
  document->fault =
      g_error_new_valist (G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, format, arguments);
  va_end (arguments);
  g_prefix_error (&document->fault, "%s:%d: ", document->name, self->line);
}

gboolean
damier_element_has_failed (DamierElement *self)
{
  return get_document (self)->fault != NULL;
}

/* The parser has read past the tag, and counts a line break there as the start of the next line. */
static int
get_line (GMarkupParseContext *context)
{
  int line;
  int column;

  g_markup_parse_context_get_position (context, &line, &column);
  return column <= 1 && line > 1 ? line - 1 : line;
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **keys,
          const char **values,
          gpointer user_data,
          GError **error)
{
  DamierElement **open = user_data;
  DamierElement *child = element_new (*open, name, keys, values);

  child->line = get_line (context);
  g_ptr_array_add ((*open)->children, child);
  *open = child;
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  DamierElement **open = user_data;
  GString *text = (*open)->text;

  if (g_str_has_suffix (text->str, " "))
    g_string_truncate (text, text->len - 1);
  *open = (*open)->parent;
}

static void
on_text (GMarkupParseContext *context,
         const char *more,
         gsize length,
         gpointer user_data,
         GError **error)
{
  GString *text = (*(DamierElement **) user_data)->text;

  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (more[i]))
      g_string_append_c (text, more[i]);
    else if (text->len > 0 && text->str[text->len - 1] != ' ')
      g_string_append_c (text, ' ');
}

DamierElement *
damier_element_parse (const char *file_name, GBytes *xml)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  const char *none[] = { NULL };
  DamierElement *self = element_new (NULL, file_name, none, none);
  DamierElement *open = self;
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_DEFAULT_FLAGS, (gpointer) &open, NULL);
  g_autoptr (GError) error = NULL;
  gsize size;
  const char *data = g_bytes_get_data (xml, &size);

  if (!g_markup_parse_context_parse (context, size > 0 ? data : "", (gssize) size, &error) ||
      !g_markup_parse_context_end_parse (context, &error))
    {
      self->line = get_line (context);
      damier_element_fail (self, "%s", error->message);
    }
  return self;
}

DamierElement *
damier_element_take (DamierElement *self, const char *name)
{
  for (guint i = 0; i < self->children->len; i++)
    {
      DamierElement *child = g_ptr_array_index (self->children, i);

      if (!child->was_taken && g_str_equal (child->name, name))
        {
          child->was_taken = TRUE;
          return child;
        }
    }
  return NULL;
}

const char *
damier_element_get (DamierElement *self, const char *name)
{
  for (guint i = 0; self->keys[i] != NULL; i++)
    if (g_str_equal (self->keys[i], name))
      {
        self->keys_read[i] = TRUE;
        return self->values[i];
      }
  return NULL;
}

const char *
damier_element_require (DamierElement *self, const char *name)
{
  const char *value = damier_element_get (self, name);

  if (value == NULL || *value == '\0')
    damier_element_fail (self, "<%s> needs “%s”", self->name, name);
  return value != NULL ? value : "";
}

guint
damier_element_get_number (DamierElement *self, const char *name, guint max)
{
  const char *value = damier_element_get (self, name);
  guint64 number = 0;

  if (value != NULL && !g_ascii_string_to_unsigned (value, 10, 1, max, &number, NULL))
    damier_element_fail (self, "“%s” must be a number from 1 to %u", name, max);
  return (guint) number;
}

gboolean
damier_element_has (DamierElement *self, const char *name, const char *value)
{
  const char *found = damier_element_get (self, name);

  if (found != NULL && !g_str_equal (found, value))
    damier_element_fail (self, "“%s” can only be “%s”", name, value);
  return found != NULL;
}

GStrv
damier_element_get_words (DamierElement *self, const char *name)
{
  const char *value = damier_element_get (self, name);

  return g_strsplit (value != NULL ? value : "", " ", -1);
}

const char *
damier_element_get_text (DamierElement *self)
{
  self->text_was_read = TRUE;
  if (self->text->len == 0)
    damier_element_fail (self, "<%s> is empty", self->name);
  return self->text->str;
}

static void
find_unread (DamierElement *self)
{
  if (self->parent != NULL && !self->was_taken)
    damier_element_fail (self, "<%s> does not belong here", self->name);
  for (guint i = 0; self->keys[i] != NULL; i++)
    if (!self->keys_read[i])
      damier_element_fail (self, "“%s” does not belong in this <%s>", self->keys[i], self->name);
  if (self->text->len > 0 && !self->text_was_read)
    damier_element_fail (self, "<%s> holds no text", self->name);
  for (guint i = 0; i < self->children->len; i++)
    find_unread (g_ptr_array_index (self->children, i));
}

gboolean
damier_element_check (DamierElement *self, GError **error)
{
  find_unread (self);
  if (self->fault != NULL)
    g_propagate_error (error, g_error_copy (self->fault));
  return self->fault == NULL;
}
