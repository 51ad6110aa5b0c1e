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

/* Takes UTF-8, UTF-16 or UTF-32 with or without a BOM, Windows-1252 or 1251, or UTF-8 mixed with
 * one of those, and any kind of line end. */
GBytes *damier_pdn_decode (GBytes *bytes, GError **error);

/* Reads and decodes a file. It blocks, and reads little of a file that it refuses. */
GBytes *damier_pdn_load (GFile *file, GCancellable *cancellable, GError **error);

/* The same, which also gives damier_pdn_guess_charset() of the file. */
GBytes *damier_pdn_load_with_charset (GFile *file,
                                      const char **charset,
                                      GCancellable *cancellable,
                                      GError **error);

/* What damier_pdn_decode() takes the bytes that are not Unicode for: "WINDOWS-1252" or
 * "WINDOWS-1251". NULL if there is none. */
const char *damier_pdn_guess_charset (GBytes *bytes);

/* The translated notice of that guess. */
char *damier_pdn_describe_charset (const char *charset);
