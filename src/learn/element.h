/* A small XML file as a tree that knows its line numbers, and notices what nobody has read. The
 * first fault is kept with the tree, so that a reader can go on and ask once at the end. */

#pragma once

#include <glib.h>

typedef struct _DamierElement DamierElement;

/* The document itself, whose child is the top element. Never NULL: see damier_element_check. */
DamierElement *damier_element_parse (const char *file_name, GBytes *xml);
void damier_element_free (DamierElement *self);

/* The next child of that name that has not been taken yet, or NULL. */
DamierElement *damier_element_take (DamierElement *self, const char *name);

/* An attribute, or NULL. */
const char *damier_element_get (DamierElement *self, const char *name);

/* These note a fault when it is missing or malformed, and then give "", 0 or FALSE. */
const char *damier_element_require (DamierElement *self, const char *name);
guint damier_element_get_number (DamierElement *self, const char *name, guint max);

/* Whether an attribute that can have only that value is there. */
gboolean damier_element_has (DamierElement *self, const char *name, const char *value);

/* An attribute split at its spaces; empty when it is missing. */
GStrv damier_element_get_words (DamierElement *self, const char *name);

/* The text inside, with its white space normalised as xgettext does it. */
const char *damier_element_get_text (DamierElement *self);

void damier_element_fail (DamierElement *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean damier_element_has_failed (DamierElement *self);

/* Gives the first fault, or else the first thing that was never read, as "FILE:LINE: cause". */
gboolean damier_element_check (DamierElement *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierElement, damier_element_free)
