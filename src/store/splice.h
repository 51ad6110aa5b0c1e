/* Replaces, adds or deletes one game in the bytes of a file. Every other byte stays as it is, and
 * what is written follows the file's encoding and line ends. */

#pragma once

#include <gio/gio.h>

/* Puts `pdn`, which Damier wrote, in the stead of the game at `place` (see store/place.h). With no
 * place it is added at the end, and may be several games. With no `pdn` the game is deleted.
 * `new_place`, which may be NULL, receives that of the game written.
 *
 * Fails with DAMIER_DISK_ERROR_CHANGED if the game is no longer there, and with another error if
 * the games around it would run into one another. */
GBytes *
damier_splice (GBytes *bytes, const char *place, const char *pdn, char **new_place, GError **error);

/* Puts back the game that stood at `place` in `earlier`: between the same neighbours if one of them
 * is still there, or else at the end. NULL if it would not be read as it was. */
GBytes *damier_splice_back (GBytes *bytes, GBytes *earlier, const char *place);
