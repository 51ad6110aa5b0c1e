#include "tree.h"

#include <gdk/x11/gdkx.h>

static void
write_text (GString *json, const char *key, const char *text)
{
  if (text == NULL)
    return;

  g_string_append_printf (json, "\"%s\":\"", key);
  for (const char *c = text; *c != '\0'; c++)
    if ((guchar) *c < ' ' || *c == '"' || *c == '\\')
      g_string_append_printf (json, "\\u%04x", (guint) *c);
    else
      g_string_append_c (json, *c);
  g_string_append (json, "\",");
}

static void
write_flag (GString *json, const char *key, gboolean value)
{
  g_string_append_printf (json, "\"%s\":%s,", key, value ? "true" : "false");
}

/* GTK has no getter for these, but its test function returns the value that it did not expect. */
static void
write_property (GString *json,
                const char *key,
                GtkAccessible *accessible,
                GtkAccessibleProperty property)
{
  g_autofree char *value = NULL;

  if (gtk_test_accessible_has_property (accessible, property))
    value = gtk_test_accessible_check_property (accessible, property, "\x01");
  write_text (json, key, value);
}

static void
write_identity (GString *json, GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autoptr (GEnumClass) roles = g_type_class_ref (GTK_TYPE_ACCESSIBLE_ROLE);
  GEnumValue *role = g_enum_get_value (roles, gtk_accessible_get_accessible_role (accessible));
  g_auto (GStrv) classes = gtk_widget_get_css_classes (widget);
  g_autofree char *joined = g_strjoinv (" ", classes);

  g_string_append_printf (json, "\"address\":\"%p\",", (void *) widget);
  write_text (json, "type", G_OBJECT_TYPE_NAME (widget));
  write_text (json, "id", gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)));
  write_text (json, "role", role->value_nick);
  write_text (json, "classes", joined);
  write_text (json, "tooltip", gtk_widget_get_tooltip_text (widget));
  write_property (json, "label", accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
  write_property (json, "description", accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static char *
dup_content (GtkWidget *widget)
{
  char *text = NULL;

  if (GTK_IS_LABEL (widget))
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_TEXT_VIEW (widget))
    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "text", &text, NULL);
  else if (GTK_IS_EDITABLE (widget) || GTK_IS_INSCRIPTION (widget))
    g_object_get (widget, "text", &text, NULL);
  return text;
}

static void
write_state (GString *json, GtkWidget *widget)
{
  GtkStateFlags flags = gtk_widget_get_state_flags (widget);
  g_autofree char *text = dup_content (widget);

  write_text (json, "text", text);
  write_flag (json, "sensitive", gtk_widget_is_sensitive (widget));
  write_flag (json, "focused", gtk_widget_is_focus (widget));
  write_flag (json, "checked", (flags & GTK_STATE_FLAG_CHECKED) != 0);
  write_flag (json, "selected", (flags & GTK_STATE_FLAG_SELECTED) != 0);
  if (GTK_IS_LABEL (widget))
    write_flag (json, "ellipsized",
                pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))));
}

/* In the coordinates of the X window that it is drawn on. */
static void
write_box (GString *json, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  double x;
  double y;

  gtk_native_get_surface_transform (native, &x, &y);
  if (!GTK_IS_NATIVE (widget) && !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &box))
    box = *graphene_rect_zero ();
  g_string_append_printf (json, "\"box\":[%.0f,%.0f,%.0f,%.0f],", box.origin.x + x,
                          box.origin.y + y, box.size.width, box.size.height);
}

static void
write_surface (GString *json, GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (widget));

  g_string_append_printf (json, "\"xid\":%lu,", gdk_x11_surface_get_xid (surface));
  write_flag (json, "active", GTK_IS_WINDOW (widget) && gtk_window_is_active (GTK_WINDOW (widget)));
}

static void
close_array (GString *json)
{
  if (json->str[json->len - 1] == ',')
    g_string_truncate (json, json->len - 1);
  g_string_append_c (json, ']');
}

static void
write_widget (GString *json, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) ||
      g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
    return;

  g_string_append_c (json, '{');
  write_identity (json, widget);
  write_state (json, widget);
  write_box (json, widget);
  if (GTK_IS_NATIVE (widget))
    write_surface (json, widget);

  g_string_append (json, "\"children\":[");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    write_widget (json, child);
  close_array (json);
  g_string_append (json, "},");
}

static GtkWidget *
get_window (guint index)
{
  g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), index);

  return window; /* GTK keeps it alive */
}

void
probe_tree_write (GString *json)
{
  g_string_append_c (json, '[');
  for (guint i = 0; get_window (i) != NULL; i++)
    write_widget (json, get_window (i));
  close_array (json);
}

static GtkWidget *
find_under (GtkWidget *widget, guint64 address)
{
  GtkWidget *found = (guintptr) widget == address ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_under (child, address);
  return found;
}

GtkWidget *
probe_tree_find (const char *address)
{
  GtkWidget *found = NULL;

  for (guint i = 0; get_window (i) != NULL && found == NULL; i++)
    found = find_under (get_window (i), g_ascii_strtoull (address, NULL, 16));
  return found;
}

GtkWidget *
probe_tree_get_top_window (void)
{
  GtkWidget *top = NULL;

  for (guint i = 0; get_window (i) != NULL; i++)
    if (gtk_widget_get_mapped (get_window (i)))
      top = get_window (i);
  return top;
}
