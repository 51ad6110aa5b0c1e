/* A stretch of UTF-8 text that belongs to someone else, and small steps through one. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *start;
  const char *end;
} DamierSpan;

static inline DamierSpan
damier_span_of (const char *text)
{
  return (DamierSpan){ text, text + strlen (text) };
}

static inline gsize
damier_span_length (DamierSpan self)
{
  return (gsize) (self.end - self.start);
}

/* The first byte, or NUL when there is none. */
static inline char
damier_span_peek (DamierSpan self)
{
  return (char) (self.start < self.end ? *self.start : '\0');
}

/* Moves past `prefix` if the span starts with it. */
static inline gboolean
damier_span_take (DamierSpan *self, const char *prefix)
{
  const char *p = self->start;

  for (; *prefix != '\0'; p++, prefix++)
    if (p == self->end || *p != *prefix)
      return FALSE;
  self->start = p;
  return TRUE;
}

/* The same, for the first that fits of a list that ends in NULL. */
gboolean damier_span_take_any (DamierSpan *self, const char *const *prefixes);

/* Moves past spaces of any kind, but not past a line break. Returns whether there were some. */
gboolean damier_span_take_blanks (DamierSpan *self);

/* Where the first of these ASCII characters is, or the span's end. */
const char *damier_span_find (DamierSpan self, const char *characters);

/* Without the ASCII white space at its ends. */
DamierSpan damier_span_trim (DamierSpan self);

/* Its first whole characters, within that many bytes. */
DamierSpan damier_span_shorten (DamierSpan self, gsize max_bytes);

/* In any case. */
gboolean damier_span_equal (DamierSpan self, DamierSpan other);

static inline gboolean
damier_span_is (DamierSpan self, const char *text)
{
  /* Letters of either case have the same low bits, so most texts differ at once. */
  return ((damier_span_peek (self) ^ *text) & 0x1f) == 0 &&
         damier_span_equal (self, damier_span_of (text));
}

/* A copy that is short enough for a message or a list, on one line. */
char *damier_span_excerpt (DamierSpan self, guint max_characters);
