#include "app/blank-theme.h"

#include <gio/gio.h>

#include "blank-theme-resources.h"

/* With GTK_THEME set, libadwaita leaves GTK's theme in use. */
static gboolean
is_thrown_away (void)
{
  return g_getenv ("GTK_THEME") == NULL;
}

void
damier_blank_theme_begin (void)
{
  if (!is_thrown_away ())
    return;

  /* Of two resources with one path, the one that was registered last is found. A look-up completes
   * the registration of GTK's own. */
  g_resources_get_info ("/org/gtk/libgtk/theme/Default/gtk.css", 0, NULL, NULL, NULL);
  damier_blank_theme_register_resource ();
}

void
damier_blank_theme_end (void)
{
  if (is_thrown_away ())
    damier_blank_theme_unregister_resource ();
}
