/* A player's name, in a form that tells "Tinsley, M.", "MF Tinsley" and "marion tinsley" for one
 * person, and "Ann" and "Anna" for two. */

#pragma once

#include <glib.h>

typedef struct _DamierName DamierName;

/* From worst to best. */
typedef enum
{
  DAMIER_NAME_DIFFERS,
  DAMIER_NAME_BEGINS, /* it would fit if its last word were finished */
  DAMIER_NAME_FITS,
} DamierNameFit;

/* NULL for a text without a letter or a digit. */
DamierName *damier_name_new (const char *text);
void damier_name_free (DamierName *self);

/* Whether the name that is `wanted` can mean the person of that `written` one. */
DamierNameFit damier_name_fit (const DamierName *wanted, const DamierName *written);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierName, damier_name_free)
