#include "stretch.h"

#include <time.h>

typedef struct
{
  gint64 wall;
  gint64 cpu;
} Microseconds;

static Microseconds resumed;
static Microseconds current;
static Microseconds longest;

static Microseconds
read_clocks (void)
{
  struct timespec cpu;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &cpu);
  return (Microseconds){ g_get_monotonic_time (),
                         cpu.tv_sec * G_USEC_PER_SEC + cpu.tv_nsec / 1000 };
}

void
probe_stretch_pause (void)
{
  Microseconds now = read_clocks ();

  current.wall += now.wall - resumed.wall;
  current.cpu += now.cpu - resumed.cpu;
}

void
probe_stretch_resume (void)
{
  resumed = read_clocks ();
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int n_ready;

  probe_stretch_pause ();
  longest.wall = MAX (longest.wall, current.wall);
  longest.cpu = MAX (longest.cpu, current.cpu);
  current = (Microseconds){ 0 };
  n_ready = g_poll (fds, n_fds, timeout);
  probe_stretch_resume ();
  return n_ready;
}

void
probe_stretch_watch (void)
{
  probe_stretch_resume ();
  g_main_context_set_poll_func (NULL, timed_poll);
}

void
probe_stretch_write (GString *json)
{
  g_string_append_printf (json, "{\"wall\":%" G_GINT64_FORMAT "e-3,", longest.wall);
  g_string_append_printf (json, "\"cpu\":%" G_GINT64_FORMAT "e-3}", longest.cpu);
  longest = (Microseconds){ 0 };
}
