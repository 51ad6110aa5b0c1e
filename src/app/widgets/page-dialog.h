/* A dialog that is one page of rows under a header bar, with toasts of its own. It stands in for
 * AdwPreferencesWindow, which a current libadwaita deprecates.
 *
 * Property "page": its AdwPreferencesPage. */

#pragma once

#include <adwaita.h>

#define DAMIER_TYPE_PAGE_DIALOG (damier_page_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (DamierPageDialog, damier_page_dialog, DAMIER, PAGE_DIALOG, AdwWindow)

struct _DamierPageDialogClass
{
  AdwWindowClass parent_class;
};
