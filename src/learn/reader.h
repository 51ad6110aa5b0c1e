/* Reads lesson files, a chapter each, into courses. docs/development/lessons.md describes them. Its
 * messages are for whoever writes a lesson, and are not translated. */

#pragma once

#include "learn/course.h"

typedef struct _DamierReader DamierReader;

/* One that `searches` also checks that each goal can be reached, and in par moves. */
DamierReader *damier_reader_new (gboolean searches);
void damier_reader_free (DamierReader *self);

/* Adds the chapter to its game's course. An error starts with "NAME:LINE: ". */
gboolean damier_reader_read (DamierReader *self, const char *name, GBytes *xml, GError **error);

/* The same for each of a NULL-terminated list of files, up to the first fault. */
gboolean damier_reader_read_files (DamierReader *self, char *const *paths, GError **error);

/* It lives as long as the reader. */
const DamierCourse *damier_reader_get_course (DamierReader *self, const DamierRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierReader, damier_reader_free)
