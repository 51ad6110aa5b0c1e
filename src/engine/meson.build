# The search is slow at lower optimisation, whatever the build type.
engine_options = ['optimization=2']

# kernel.c, once for each set of vector instructions; network.c chooses among them at run time.
kernel_flags = {'portable': ['-DDAMIER_VECTOR_BYTES=16']}
if host_machine.cpu_family() == 'x86_64'
  # Sanitizers would slow every search sixfold. They check this code in its portable form, which
  # the network's test runs.
  unchecked = '-fno-sanitize=all'
  kernel_flags += {
    'avx2': ['-DDAMIER_VECTOR_BYTES=32', '-mavx2', unchecked],
    'avx512': ['-DDAMIER_VECTOR_BYTES=64', '-mavx512bw', '-mavx512vnni', unchecked],
  }
endif

kernel_libs = []
foreach name, flags : kernel_flags
  kernel_libs += static_library('damier-kernel-' + name, 'kernel.c',
    c_args: flags + ['-DDAMIER_KERNEL=damier_kernel_' + name],
    dependencies: base_dep,
    override_options: engine_options,
  )
endforeach

engine_lib = static_library('damier-engine',
  'advice.c',
  'draughts-manners.c',
  'ending.c',
  'engine.c',
  'history.c',
  'international-endgames.c',
  'international-solver.c',
  'international.c',
  'levels.c',
  'network.c',
  'race-manners.c',
  'race.c',
  'root.c',
  'score.c',
  'search.c',
  'searcher.c',
  'stack-em-crowning.c',
  'stack-em.c',
  'standard-endgames.c',
  'standard-five-kings.c',
  'standard.c',
  'tables-cache.c',
  'tables.c',
  'transposition-table.c',
  engine_resources,
  link_with: kernel_libs,
  dependencies: rules_dep,
  override_options: engine_options,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: rules_dep)
