#include "pdn/source.h"

/* Of each severity, in one game. */
#define MAX_PROBLEMS 20

DamierPdnBookmark
damier_source_locate (const DamierSource *self, const char *at)
{
  DamierPdnBookmark place = self->start;
  const char *line = self->text + place.offset;

  for (const char *end; (end = memchr (line, '\n', at - line)) != NULL; line = end + 1)
    {
      place.line++;
      place.column = 1;
    }
  place.column += g_utf8_strlen (line, at - line);
  place.offset = at - self->text;
  return place;
}

static guint
count_problems (const DamierPdnRecord *record, gboolean is_fault)
{
  guint count = 0;

  for (guint i = 0; i < record->problems->len; i++)
    count += g_array_index (record->problems, DamierPdnProblem, i).is_fault == is_fault;
  return count;
}

G_GNUC_PRINTF (4, 0)
static void
report (DamierSource *self, gboolean is_fault, const char *at, const char *format, va_list values)
{
  if (self->is_refused || count_problems (self->record, is_fault) >= MAX_PROBLEMS)
    return;

  DamierPdnBookmark place = damier_source_locate (self, at);
  DamierPdnProblem problem = {
    .is_fault = is_fault,
    .line = place.line,
    .column = place.column,
    .game = self->record->number,
    .cause = g_strdup_vprintf (format, values),
  };
  g_array_append_val (self->record->problems, problem);
}

void
damier_source_notice (DamierSource *self, const char *at, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  report (self, FALSE, at, format, values);
  va_end (values);
}

void
damier_source_fault (DamierSource *self, const char *at, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  report (self, TRUE, at, format, values);
  va_end (values);
}

void
damier_source_refuse (DamierSource *self, const char *at, const char *format, ...)
{
  va_list values;

  if (self->is_refused)
    return;
  g_array_set_size (self->record->problems, 0);
  va_start (values, format);
  report (self, TRUE, at, format, values);
  va_end (values);
  self->is_refused = TRUE;
}
