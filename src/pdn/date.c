#include "pdn/date.h"

#include <langinfo.h>

#include "pdn/loose/phrase.h"

#define FIRST_YEAR 1000
#define LAST_YEAR 2999
#define LEAP_YEAR 2000
#define MAX_BYTES 200
#define MAX_FIELDS 3

static const char *const month_names[] = {
  " january jan janvier janv ",
  " february feb febr fevrier fevr fev ",
  " march mar mars ",
  " april apr avril avr ",
  " may mai ",
  " june jun juin ",
  " july jul juillet juill juil ",
  " august aug aout ",
  " september sept sep septembre ",
  " october oct octobre ",
  " november nov novembre ",
  " december dec decembre ",
  NULL,
};

static const char *const roman_months[] = { " i ",  " ii ",  " iii ",  " iv ", " v ",
                                            " vi ", " vii ", " viii ", " ix ", " x ",
                                            " xi ", " xii ", NULL };

static const char idle_words[] =
    " st nd rd th er the of on in at le en a t monday mon tuesday tues tue wednesday wed thursday "
    "thurs thur thu friday fri saturday sat sunday sun lundi lun mardi mercredi mer jeudi jeu "
    "vendredi ven samedi sam dimanche dim ";

/* A number, or the name of a month, which has no digits. 0 stands for "??". */
typedef struct
{
  guint value;
  guint digits;
} Field;

typedef struct
{
  Field fields[MAX_FIELDS];
  guint length;
  gboolean has_more; /* than a date holds */
  DamierDate rough;  /* its first year, and the month that it names before that */
} Fields;

/* From 1, or 0. */
static guint
find_month (const DamierWord *word, const char *const *names)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (damier_word_is (word, names[i]))
      return i + 1;
  return 0;
}

static gboolean
is_year (Field field)
{
  return field.digits == 4 && field.value >= FIRST_YEAR && field.value <= LAST_YEAR;
}

static void
add_field (Fields *self, Field field)
{
  if (self->rough.year == 0 && field.digits == 0)
    self->rough.month = field.value;
  else if (self->rough.year == 0 && is_year (field))
    self->rough.year = field.value;

  if (self->length < MAX_FIELDS)
    self->fields[self->length++] = field;
  else
    self->has_more = TRUE;
}

static void
add_number (Fields *self, DamierSpan digits)
{
  Field field = { .digits = damier_span_length (digits) };

  for (; digits.start < digits.end; digits.start++)
    field.value = MIN (field.value, 10000000) * 10 + (*digits.start - '0');
  if (field.digits != strlen ("20261225"))
    {
      add_field (self, field);
      return;
    }
  add_field (self, (Field){ field.value / 10000, 4 });
  add_field (self, (Field){ field.value / 100 % 100, 2 });
  add_field (self, (Field){ field.value % 100, 2 });
}

static void
add_word (Fields *self, const DamierWord *word)
{
  guint month = find_month (word, month_names);

  if (month == 0 && self->length == 1)
    month = find_month (word, roman_months);

  /* The "mar." of "mar. 22 déc." was a Tuesday. */
  if (month != 0 && self->length == 2 && self->fields[0].digits == 0 &&
      self->fields[0].value == G_DATE_MARCH)
    self->fields[0] = self->fields[--self->length];

  if (month != 0)
    add_field (self, (Field){ month, 0 });
  else if (!damier_word_is (word, idle_words))
    self->has_more = TRUE;
}

/* Makes zeros of a part that is all question marks, and leaves "19??" as it is. */
static void
zero_unknown_parts (char *text)
{
  for (char *run = text; (run = strchr (run, '?')) != NULL;)
    {
      gsize length = strspn (run, "?");

      if (length > 1 && (run == text || !g_ascii_isdigit (run[-1])))
        memset (run, '0', length);
      run += length;
    }
}

static Fields
read_fields (const char *text)
{
  DamierSpan head = damier_span_shorten (damier_span_of (text), MAX_BYTES);
  g_autofree char *copy = g_strndup (head.start, damier_span_length (head));
  DamierSpan rest = damier_span_of (copy);
  Fields self = { 0 };

  zero_unknown_parts (copy);
  self.has_more = *head.end != '\0' || strpbrk (copy, "?~<>") != NULL;
  for (DamierWord word; damier_word_take (&word, &rest);)
    if (!damier_word_is_number (&word))
      add_word (&self, &word);
    else if (self.length > 1 && (*rest.start == ':' || *rest.start == 'h'))
      break; /* the time of day */
    else
      add_number (&self, word.text);
  return self;
}

static gboolean
exists (DamierDate self)
{
  if (self.day == 0)
    return self.month <= G_DATE_DECEMBER && self.year != 0;
  return g_date_valid_dmy (self.day, self.month, self.year != 0 ? self.year : LEAP_YEAR);
}

static void
add_reading (DamierDateReadings *self, DamierDate date)
{
  for (guint i = 0; i < self->length; i++)
    if (damier_date_compare (self->dates[i], date) == 0)
      return;
  if (exists (date))
    self->dates[self->length++] = date;
}

/* The latest year that ends so, up to the next one. */
static guint
add_century (guint last_digits, const DamierDateHabits *habits)
{
  guint latest = habits->today.year + 1;

  return latest - (latest - last_digits) % 100;
}

static gboolean
has_short_year (const Fields *fields)
{
  return fields->length == MAX_FIELDS && fields->fields[0].digits < 4 &&
         fields->fields[2].digits < 4;
}

/* `layout` has a letter for each field: "dmy". */
static void
try_layout (DamierDateReadings *self,
            const Fields *fields,
            const char *layout,
            const DamierDateHabits *habits)
{
  DamierDate date = { 0 };

  if (strlen (layout) != fields->length)
    return;
  for (const Field *field = fields->fields; *layout != '\0'; field++, layout++)
    if (*layout == 'y' && (is_year (*field) || (field->digits == 4 && field->value == 0)))
      date.year = field->value;
    else if (*layout == 'y' && field->digits == 2 && has_short_year (fields))
      date.year = add_century (field->value, habits);
    else if (*layout == 'm' && field->digits <= 2)
      date.month = field->value;
    else if (*layout == 'd' && field->digits > 0 && field->digits <= 2)
      date.day = field->value;
    else
      return;
  add_reading (self, date);
}

static void
try_layouts (DamierDateReadings *self, const Fields *fields, const DamierDateHabits *habits)
{
  static const char *const layouts[2][7] = { { "dmy", "mdy", "dm", "md", "my", "ym", "y" },
                                             { "mdy", "dmy", "md", "dm", "my", "ym", "y" } };
  const Field *field = fields->fields;

  for (gsize i = 0; i < G_N_ELEMENTS (layouts[0]); i++)
    try_layout (self, fields, layouts[habits->is_month_first ? 1 : 0][i], habits);

  /* Nobody means 2025 by "25 Dec 26". */
  if (field[1].digits > 0 || !has_short_year (fields))
    try_layout (self, fields, "ymd", habits);

  /* "2007-08" may be a season. */
  if (fields->length == 2 && is_year (field[0]) && field[1].digits == 2 && self->length > 0 &&
      field[1].value == (field[0].value + 1) % 100)
    add_reading (self, (DamierDate){ .year = field[0].value });
}

DamierDateReadings
damier_date_read (const char *text, const DamierDateHabits *habits)
{
  Fields fields = read_fields (text != NULL ? text : "");
  DamierDateReadings self = { 0 };

  if (!fields.has_more)
    try_layouts (&self, &fields, habits);
  self.is_whole = self.length > 0;
  self.is_guessed = self.length > 1 || (self.is_whole && has_short_year (&fields));
  if (!self.is_whole)
    add_reading (&self, fields.rough);
  return self;
}

static DamierDate
go_back (DamierDate from, guint days)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, from.day, from.month, from.year);
  g_date_subtract_days (&date, days);
  return (DamierDate){ g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date) };
}

/* -1 for any other text. */
static int
count_days_ago (const char *text)
{
  DamierSpan rest = damier_span_of (text);
  DamierWord word;
  int days = -1;

  while (damier_word_take (&word, &rest))
    if (damier_word_is (&word, " today aujourd hui aujourdhui "))
      days = 0;
    else if (damier_word_is (&word, " yesterday hier "))
      days = 1;
    else
      return -1;
  return days;
}

/* The last time that it was that day. */
static DamierDate
add_year (DamierDate self, DamierDate today)
{
  self.year = today.year;
  while (!exists (self) || damier_date_compare (self, today) > 0)
    self.year--;
  return self;
}

DamierDateReadings
damier_date_read_typed (const char *text, const DamierDateHabits *habits)
{
  DamierDateReadings self = damier_date_read (text, habits);
  int days = count_days_ago (text);

  if (days >= 0)
    return (DamierDateReadings){ { go_back (habits->today, days) }, 1, .is_whole = TRUE };

  /* "????.12.25" says that the year is not known. */
  for (guint i = 0; i < self.length && strchr (text, '?') == NULL; i++)
    if (self.dates[i].year == 0)
      {
        self.dates[i] = add_year (self.dates[i], habits->today);
        self.is_guessed = TRUE;
      }
  return self;
}

/* American English puts the month first, and so does English of no country, unless the system's
 * own dates start with the day. */
static gboolean
is_month_first (void)
{
  const char *language = g_get_language_names ()[0];
  const char *format = nl_langinfo (D_FMT);

  return (g_str_equal (language, "en") || g_str_has_prefix (language, "en_US") ||
          *language == 'C' || g_str_equal (language, "POSIX")) &&
         !g_str_has_prefix (format, "%d") && !g_str_has_prefix (format, "%e");
}

DamierDateHabits
damier_date_habits_get (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return (DamierDateHabits){ is_month_first (),
                             { g_date_time_get_year (now), g_date_time_get_month (now),
                               g_date_time_get_day_of_month (now) } };
}

static void
append_part (GString *text, guint value, const char *unknown)
{
  if (text->len > 0)
    g_string_append_c (text, '.');
  if (value != 0)
    g_string_append_printf (text, "%02u", value);
  else
    g_string_append (text, unknown);
}

char *
damier_date_to_pdn (DamierDate self)
{
  GString *text = g_string_new (NULL);

  append_part (text, self.year, "????");
  append_part (text, self.month, "??");
  append_part (text, self.day, "??");
  return g_string_free (text, FALSE);
}

static int
to_number (DamierDate self)
{
  return (int) (self.year * 10000 + self.month * 100 + self.day);
}

int
damier_date_compare (DamierDate self, DamierDate other)
{
  return to_number (self) - to_number (other);
}

gboolean
damier_date_is_within (DamierDate self, DamierDate period)
{
  return (period.year == 0 || self.year == period.year) &&
         (period.month == 0 || self.month == period.month) &&
         (period.day == 0 || self.day == period.day);
}
