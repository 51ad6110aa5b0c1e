/* Dates and players' names, as people write them. */

#include "pdn/date.h"
#include "pdn/name.h"

static const DamierDateHabits french = { FALSE, { 2027, 3, 1 } };
static const DamierDateHabits american = { TRUE, { 2027, 3, 1 } };

/* The readings, then "guessed" or "rough". */
static void
assert_readings (const char *text, DamierDateReadings readings, const char *expected)
{
  g_autoptr (GString) actual = g_string_new (NULL);
  g_autofree char *wanted = g_strconcat (text, " → ", expected, NULL);

  g_string_printf (actual, "%s →", text);
  for (guint i = 0; i < readings.length; i++)
    {
      g_autofree char *date = damier_date_to_pdn (readings.dates[i]);

      g_string_append_printf (actual, " %s", date);
    }
  if (readings.is_guessed)
    g_string_append (actual, " guessed");
  if (!readings.is_whole)
    g_string_append (actual, readings.length > 0 ? " rough" : " none");
  g_assert_cmpstr (actual->str, ==, wanted);
}

static void
test_dates_of_one_meaning (void)
{
  static const char *const cases[][2] = {
    { "2026.12.25|2026-12-25|2026/12/25|20261225|25/12/2026|12/25/2026|25.12.2026|25-12-2026|"
      "25 12 2026|25 déc. 2026|25 DÉCEMBRE 2026|le vendredi 25 decembre 2026|Dec 25, 2026|"
      "Friday, the 25th of December, 2026|25-Dec-2026|25dec2026|2026 Dec 25|25.XII.2026|"
      "2026-12-25T14:30:00Z|25/12/2026 à 14h30|Dec 25, 2026 at 2:30 pm| 2026.12.25\t",
      "2026.12.25" },
    { "1er août 1946|August 1st 1946|1946.8.1", "1946.08.01" },
    { "mar. 22 déc. 2026", "2026.12.22" },
    { "Mar 22 2026|22 mars 2026", "2026.03.22" },
    { "04/04/1987", "1987.04.04" },
    { "29/02/2024", "2024.02.29" },
    { "1946|1946.??.??|1946-?\?-??|1946.00.00|?\?/?\?/1946|en 1946", "1946.??.??" },
    { "1946.08.??|08/1946|1946-08|Aug. 1946|août 1946|?\?/08/1946", "1946.08.??" },
    { "25 December|Dec 25|25/12|????.12.25", "????.12.25" },
    { "25 Dec 26|Dec 25, '26", "2026.12.25 guessed" },
    { "25/12/46", "1946.12.25 guessed" },
    { "2007-08", "2007.08.?? 2007.??.?? guessed" },
    { "Summer 1946|c. 1946|1946?|1946/1947|1946-47|31/02/1946|1946.??.05|1946.13.01",
      "1946.??.?? rough" },
    { "9-14 August 1946|du 9 au 14 août 1946", "1946.08.?? rough" },
    { "|?|????.??.??|0000.00.00|19??|May|soon|today|12|99999999999999|31 February|32/13", "none" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) texts = g_strsplit (cases[i][0], "|", -1);

      for (char **text = texts; *text != NULL; text++)
        {
          assert_readings (*text, damier_date_read (*text, &french), cases[i][1]);
          assert_readings (*text, damier_date_read (*text, &american), cases[i][1]);
        }
    }
}

static void
test_the_language_orders_two_meanings (void)
{
  static const char *const cases[][3] = {
    { "03/04/1987", "1987.04.03 1987.03.04 guessed", "1987.03.04 1987.04.03 guessed" },
    { "03.07.20", "2020.07.03 2020.03.07 2003.07.20 guessed",
      "2020.03.07 2020.07.03 2003.07.20 guessed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_readings (cases[i][0], damier_date_read (cases[i][0], &french), cases[i][1]);
      assert_readings (cases[i][0], damier_date_read (cases[i][0], &american), cases[i][2]);
    }
}

static void
test_habits (void)
{
  static const char *const languages[] = { "en", "en_US", "C", "fr", "fr_CA", "en_GB", "de_DE" };

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_setenv ("LANGUAGE", languages[i], TRUE);
      g_assert_cmpint (damier_date_habits_get ().is_month_first, ==, i < 3);
    }
}

static void
test_typed_dates (void)
{
  static const char *const cases[][2] = {
    { "Today", "2027.03.01" },          { "aujourd’hui", "2027.03.01" },
    { "hier", "2027.02.28" },           { "avant-hier", "none" },
    { "25 déc", "2026.12.25 guessed" }, { "1/3", "2027.03.01 2027.01.03 guessed" },
    { "29 Feb", "2024.02.29 guessed" }, { "????.12.25", "????.12.25" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_readings (cases[i][0], damier_date_read_typed (cases[i][0], &french), cases[i][1]);
}

static char *
join_at_random (GRand *rand, const char *pieces)
{
  g_auto (GStrv) all = g_strsplit (pieces, "|", -1);
  GString *text = g_string_new (NULL);

  for (int count = g_rand_int_range (rand, 1, 8); count > 0; count--)
    g_string_append (text, all[g_rand_int_range (rand, 0, (int) g_strv_length (all))]);
  return g_string_free (text, FALSE);
}

static void
test_a_reading_is_written_and_read_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++)
    {
      g_autofree char *text =
          join_at_random (rand, "0|1|2|12|29|31|99|1946|2024|??|?|/|/|.|-| | |mar|févr|x|h|:|hier");
      DamierDateReadings readings = damier_date_read_typed (text, &american);

      for (guint j = 0; j < readings.length; j++)
        {
          g_autofree char *tag = damier_date_to_pdn (readings.dates[j]);

          assert_readings (text, damier_date_read (tag, &french), tag);
        }
    }
}

static void
test_names (void)
{
  static const struct
  {
    const char *wanted;
    const char *written;
    DamierNameFit fit;
  } cases[] = {
    { "Marion Tinsley|tinsley|Tinsley, M.|M. F. Tinsley|mf tinsley|TINSLEY Marion|Dr Marion "
      "Tinsley",
      "Marion Tinsley|Tinsley, M.|MF Tinsley|M Tinsley|M.F.Tinsley|TINSLEY, MARION F.|Tinsley M",
      DAMIER_NAME_FITS },
    { "Marion Tinsley|M. Tinsley", "Tinsley", DAMIER_NAME_FITS },
    { "Marion|marion t", "Marion Tinsley|Tinsley, Marion", DAMIER_NAME_FITS },
    { "Marion Tinsley|Tinsley, M.|Marion B. Tinsley",
      "J Tinsley|Marion Brook|Marion|Marion T. Brook", DAMIER_NAME_DIFFERS },
    { "Marion Tinsley", "Mary Tinsley", DAMIER_NAME_DIFFERS },
    { "zoe loeb|LŒB, Z.", "Zoé Lœb|Zoe\u0301 Loeb", DAMIER_NAME_FITS },
    { "Asa Long|aa long|Long, A.", "AA Long", DAMIER_NAME_FITS },
    { "A Long|AB Long", "BA Long", DAMIER_NAME_DIFFERS },
    { "Jean-Pierre Dubois|JP Dubois|dubois j.-p.", "J.-P. Dubois|DUBOIS Jean Pierre",
      DAMIER_NAME_FITS },
    { "oconnor|O’Connor|John O'Connor", "J. O'Connor|O’Connor, John", DAMIER_NAME_FITS },
    { "mcgill", "A. Mc Gill", DAMIER_NAME_FITS },
    { "van der Wal|Jannes van der Wal", "Wal, J. van der", DAMIER_NAME_FITS },
    { "ng|Wei Ng", "Wei Ng", DAMIER_NAME_FITS },
    { "Lee|lee|Bruce Lee", "LEE Bruce", DAMIER_NAME_FITS },
    { "иванов|Иванов, П.", "Пётр Иванов", DAMIER_NAME_FITS },
    { "t|tins|Marion Tins|M Tins", "MF Tinsley", DAMIER_NAME_BEGINS },
    { "Ann", "Anna|Annabel Lee", DAMIER_NAME_BEGINS },
    { "Ann", "Joanne|A. Long", DAMIER_NAME_DIFFERS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) all_wanted = g_strsplit (cases[i].wanted, "|", -1);
      g_auto (GStrv) all_written = g_strsplit (cases[i].written, "|", -1);

      for (char **wanted = all_wanted; *wanted != NULL; wanted++)
        for (char **written = all_written; *written != NULL; written++)
          {
            g_autoptr (DamierName) a = damier_name_new (*wanted);
            g_autoptr (DamierName) b = damier_name_new (*written);

            if (damier_name_fit (a, b) != cases[i].fit)
              g_test_fail_printf ("“%s” for “%s”: %d", *wanted, *written, damier_name_fit (a, b));
          }
    }
}

static void
test_a_name_fits_itself (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 10000; i++)
    {
      g_autofree char *text =
          join_at_random (rand, "a|B|ng|É|\u0301|Long|dr|7|ß|, |.| | |-|’|b c d f");
      g_autoptr (DamierName) name = damier_name_new (text);

      if (name != NULL && damier_name_fit (name, name) != DAMIER_NAME_FITS)
        g_test_fail_printf ("“%s”", text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dates/one-meaning", test_dates_of_one_meaning);
  g_test_add_func ("/dates/the-language-orders-two-meanings",
                   test_the_language_orders_two_meanings);
  g_test_add_func ("/dates/habits-follow-the-language", test_habits);
  g_test_add_func ("/dates/typed", test_typed_dates);
  g_test_add_func ("/dates/written-and-read-back", test_a_reading_is_written_and_read_back);
  g_test_add_func ("/names/as-people-write-them", test_names);
  g_test_add_func ("/names/a-name-fits-itself", test_a_name_fits_itself);
  return g_test_run ();
}
