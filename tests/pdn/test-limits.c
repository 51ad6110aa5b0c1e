/* Games at each stated limit are read, and those past it refused. They run on a small stack, so
 * that any recursion on the input's depth would crash. */

#include <pthread.h>

#include "pdn/bounds.h"
#include "support.h"

#define SMALL_STACK ((size_t) 512 * 1024)

typedef struct
{
  const char *path;
  void (*write) (GString *pdn, guint size);
  guint limit;
  const char *cause;
} Limit;

static void
write_nested (GString *pdn, guint depth)
{
  g_string_append (pdn, "11-15");
  for (guint i = 0; i < depth; i++)
    g_string_append (pdn, " (9-13");
  for (guint i = 0; i < depth; i++)
    g_string_append_c (pdn, ')');
}

static const char *const shuffle[] = { "1-5", "32-28", "5-1", "28-32" };

/* Each variation leaves the one before it a move further on. */
static void
write_staircase (GString *pdn, guint depth)
{
  g_string_append (pdn, "[FEN \"B:WK32:BK1\"] 1-5");
  for (guint i = 0; i < depth; i++)
    g_string_append_printf (pdn, " (%s %s", shuffle[i % 4], shuffle[(i + 1) % 4]);
  for (guint i = 0; i < depth; i++)
    g_string_append_c (pdn, ')');
}

static void
write_long (GString *pdn, guint plies)
{
  g_string_append (pdn, "[FEN \"B:WK32:BK1\"]");
  for (guint i = 0; i < plies; i++)
    g_string_append_printf (pdn, " %s", shuffle[i % 4]);
}

static void
write_wide (GString *pdn, guint nodes)
{
  g_string_append (pdn, "11-15");
  for (guint i = 1; i < nodes; i++)
    g_string_append (pdn, " (9-13)");
}

static void
write_tags (GString *pdn, guint tags)
{
  for (guint i = 0; i < tags; i++)
    g_string_append_printf (pdn, "[T%u \"\"]\n", i);
}

static const Limit limits[] = {
  { "/limits/nesting", write_nested, DAMIER_PDN_MAX_NESTING, "too deep: the limit is 10000" },
  { "/limits/staircase", write_staircase, DAMIER_PDN_MAX_NESTING, "too deep: the limit is 10000" },
  { "/limits/plies", write_long, DAMIER_MAX_PLIES, "too long: the limit is 100000" },
  { "/limits/moves", write_wide, DAMIER_PDN_MAX_NODES, "too many moves" },
  { "/limits/tags", write_tags, DAMIER_PDN_MAX_TAGS, "too many tags" },
};

static void
check_at_limit (const Limit *limit)
{
  g_autoptr (GString) pdn = g_string_new (NULL);

  limit->write (pdn, limit->limit);

  g_autoptr (DamierGame) game = read_game (pdn->str);
  g_autoptr (DamierGame) copy = damier_game_copy (game);
  assert_round_trip (copy);
}

static void
check_past_limit (const Limit *limit)
{
  g_autoptr (GString) pdn = g_string_new (NULL);

  limit->write (pdn, limit->limit + 1);
  g_string_append (pdn, " *\n[Event \"Sound\"] 9-13 *");

  g_autoptr (GPtrArray) records = read_string (pdn->str);
  g_assert_cmpuint (records->len, ==, 2);
  g_assert_null (((DamierPdnRecord *) records->pdata[0])->game);
  assert_mentions (damier_pdn_record_get_fault (records->pdata[0])->cause, limit->cause);
  assert_outline (((DamierPdnRecord *) records->pdata[1])->game, "1:9-13<");
}

static void *
check_limit (void *limit)
{
  check_at_limit (limit);
  check_past_limit (limit);
  return NULL;
}

static void
test_limit (gconstpointer limit)
{
  pthread_attr_t attributes;
  pthread_t thread;

  pthread_attr_init (&attributes);
  g_assert_cmpint (pthread_attr_setstacksize (&attributes, SMALL_STACK), ==, 0);
  g_assert_cmpint (pthread_create (&thread, &attributes, check_limit, (void *) limit), ==, 0);
  pthread_join (thread, NULL);
  pthread_attr_destroy (&attributes);
}

static void
test_long_text (void)
{
  g_autofree char *words = g_strnfill (DAMIER_PDN_MAX_GAME_MB * DAMIER_PDN_MB, 'a');
  g_autofree char *pdn = g_strconcat ("11-15 {", words, "} *\n[Event \"Sound\"] 9-13 *", NULL);
  g_autoptr (GPtrArray) records = read_string (pdn);

  assert_mentions (damier_pdn_record_get_fault (records->pdata[0])->cause, "the limit is 32 MB");
  g_assert_cmpuint (records->len, ==, 2);
  assert_outline (((DamierPdnRecord *) records->pdata[1])->game, "1:9-13<");
}

static void
test_not_text (void)
{
  static const struct
  {
    const char *data;
    gsize size;
  } cases[] = {
    { "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16 },
    { "PK\3\4\24\0\6\0\10\0", 10 },
    { "%PDF-1.7\n1. 11-15", 17 },
    { "{\\rtf1 1. 11-15}", 16 },
    { "\0\0\0\0\0\0\0\0", 8 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, cases[i].size);
      g_autoptr (GError) error = NULL;

      g_assert_null (damier_pdn_decode (bytes, &error));
      g_assert_error (error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_NOT_TEXT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    g_test_add_data_func (limits[i].path, &limits[i], test_limit);
  g_test_add_func ("/limits/text-of-a-game", test_long_text);
  g_test_add_func ("/limits/not-text", test_not_text);
  return g_test_run ();
}
