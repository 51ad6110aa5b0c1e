/* Chooses the language of every message, for both programs. */

#pragma once

/* `language` is a code such as "fr"; NULL or "" follows the system, whether or not its locale is
 * installed. Call this before the first message and the first thread. A GTK program must also call
 * gtk_disable_setlocale(), or GTK would undo it. */
void damier_language_init (const char *language);
