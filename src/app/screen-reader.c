#include "config.h"

#include "app/screen-reader.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Before this, GTK's names, roles and states need the repairs below. */
#define NEEDS_REPAIRS (!GTK_CHECK_VERSION (4, 10, 0))
#define IS_REPAIRED "damier-is-repaired"

/* GTK tells of a new focus only if its widget is already on screen, in the active window, and a
 * screen reader that missed it says nothing more. This marks a window that has to tell it again. */
#define IS_UNTOLD "damier-focus-is-untold"
#define INTRODUCTION_MS 500

static void
set_text (gpointer accessible, GtkAccessibleProperty property, const char *text)
{
  gtk_accessible_update_property (accessible, property, text, -1);
}

/* Or else it would be named after its class: "GtkListBox". */
static void
allow_no_name (gpointer accessible)
{
  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    set_text (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}

/* Or else it would be "GtkImage New Game", or "Co_mputer Computer". */
static void
name_button_once (GtkButton *button)
{
  if (gtk_button_get_icon_name (button) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (gtk_button_get_label (button) != NULL && gtk_button_get_use_underline (button))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

/* It passes for a plain button, which has no state. */
static void
describe_toggle (GtkToggleButton *button)
{
  const char *tooltip = gtk_widget_get_tooltip_text (GTK_WIDGET (button)) ?: "";
  g_autofree char *selected = g_strdup_printf ("%s. %s", C_ ("button", "selected"), tooltip);

  set_text (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
            gtk_toggle_button_get_active (button) ? selected : tooltip);
}

static void
describe_choice (AdwComboRow *row)
{
  gpointer item = adw_combo_row_get_selected_item (row);

  if (GTK_IS_STRING_OBJECT (item))
    set_text (row, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_string_object_get_string (item));
}

/* The field of an entry row has no role, so the focus goes into it in silence. */
static void
present_field (GtkText *field)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (field), ADW_TYPE_ENTRY_ROW);

  if (row == NULL)
    return;
  g_object_set (field, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
  set_text (field, GTK_ACCESSIBLE_PROPERTY_LABEL,
            adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
}

static void
repair (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (g_object_get_data (G_OBJECT (widget), IS_REPAIRED) != NULL)
    return;
  g_object_set_data (G_OBJECT (widget), IS_REPAIRED, widget);

  if (GTK_IS_STACK (parent))
    allow_no_name (gtk_stack_get_page (GTK_STACK (parent), widget));
  if (GTK_IS_LIST_BOX (widget) || GTK_IS_FLOW_BOX (widget) || GTK_IS_LIST_VIEW (widget) ||
      GTK_IS_POPOVER (widget))
    allow_no_name (widget);
  if (GTK_IS_BUTTON (widget))
    {
      g_signal_connect (widget, "notify::icon-name", G_CALLBACK (name_button_once), NULL);
      name_button_once (GTK_BUTTON (widget));
    }
  if (G_OBJECT_TYPE (widget) == GTK_TYPE_TOGGLE_BUTTON && !GTK_IS_MENU_BUTTON (parent))
    {
      g_signal_connect (widget, "toggled", G_CALLBACK (describe_toggle), NULL);
      describe_toggle (GTK_TOGGLE_BUTTON (widget));
    }
  if (GTK_IS_TEXT (widget))
    present_field (GTK_TEXT (widget));
  if (ADW_IS_COMBO_ROW (widget))
    {
      g_signal_connect (widget, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
      describe_choice (ADW_COMBO_ROW (widget));
    }
}

static gboolean
on_widget_realized (GSignalInvocationHint *hint,
                    guint n_values,
                    const GValue *values,
                    gpointer data)
{
  repair (g_value_get_object (&values[0]));
  return TRUE;
}

/* Its title is spoken only if it is the application's window, or has the role of a dialog. */
static void
repair_window (GtkWindow *window)
{
  if (!GTK_IS_APPLICATION_WINDOW (window))
    g_object_set (window, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
}

static gboolean
can_tell_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && gtk_widget_get_realized (focus) && gtk_window_is_active (window);
}

static gboolean
retell_focus (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (g_object_get_data (window, IS_UNTOLD) != NULL && can_tell_focus (window))
    {
      gtk_root_set_focus (window, NULL);
      gtk_root_set_focus (window, focus);
    }
  return G_SOURCE_REMOVE;
}

/* Ahead of the announcements that wait for an idle moment. */
static void
retell_focus_soon (GtkWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), IS_UNTOLD) != NULL)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, retell_focus, g_object_ref (window), g_object_unref);
}

static void
on_focus_moved (GtkWindow *window)
{
  gboolean is_untold = gtk_window_get_focus (window) != NULL && !can_tell_focus (window);

  g_object_set_data (G_OBJECT (window), IS_UNTOLD, GINT_TO_POINTER (is_untold));
  retell_focus_soon (window);
}

static gboolean
retell_first_focus (gpointer data)
{
  g_autoptr (GtkWindow) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);

  if (window == NULL)
    return G_SOURCE_REMOVE;
  g_object_set_data (G_OBJECT (window), IS_UNTOLD, GINT_TO_POINTER (TRUE));
  return retell_focus (window);
}

/* Nothing gets through until the accessibility bus has accepted the program, which GTK asks of it
 * as the first window appears. No signal tells of the answer. */
static void
on_main_window_mapped (GtkWindow *window)
{
  g_timeout_add (INTRODUCTION_MS, retell_first_focus, NULL);
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (NEEDS_REPAIRS)
        repair_window (window);
      g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
      g_signal_connect (window, "notify::is-active", G_CALLBACK (retell_focus_soon), NULL);
      if (i == 0)
        g_signal_connect (window, "map", G_CALLBACK (on_main_window_mapped), NULL);
    }
}

void
damier_screen_reader_init (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  if (NEEDS_REPAIRS)
    g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                                on_widget_realized, NULL, NULL);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}
