/* From the bytes of a file to the text that the reader takes: UTF-8, with lines that end in \n. */

#pragma once

#include <gio/gio.h>

#define DAMIER_PDN_ERROR (damier_pdn_error_quark ())

typedef enum
{
  DAMIER_PDN_ERROR_NOT_TEXT,
  DAMIER_PDN_ERROR_TOO_LARGE,
  DAMIER_PDN_ERROR_NO_GAME,
} DamierPdnError;

GQuark damier_pdn_error_quark (void);

/* Takes UTF-8, UTF-16 or UTF-32 with or without a BOM, Windows-1252, or UTF-8 mixed with it, and
 * any kind of line end. */
GBytes *damier_pdn_decode (GBytes *bytes, GError **error);

/* Reads and decodes a file. It blocks, and reads little of a file that it refuses. */
GBytes *damier_pdn_load (GFile *file, GCancellable *cancellable, GError **error);
