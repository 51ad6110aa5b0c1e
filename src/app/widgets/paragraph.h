/* Wrapped text that may be long. It takes the width that it is given. A GtkLabel first works out
 * how narrow it could be, which for 600 letters takes a tenth of a second. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_PARAGRAPH (damier_paragraph_get_type ())
G_DECLARE_FINAL_TYPE (DamierParagraph, damier_paragraph, DAMIER, PARAGRAPH, GtkWidget)

void damier_paragraph_set_text (DamierParagraph *self, const char *text);
