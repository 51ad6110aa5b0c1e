# The search is slow at lower optimisation, whatever the build type.
engine_options = ['optimization=2']

# kernel.c, once for each set of vector instructions; network.c chooses among them at run time.
# Sanitizers would slow every search sixfold. They check this code in its portable form, which the
# network's test runs.
unchecked = '-fno-sanitize=all'
portable_kernel = {'portable': ['-DDAMIER_VECTOR_BYTES=16']}
neon_flags = ['-DDAMIER_VECTOR_BYTES=16', '-DDAMIER_NEON', unchecked]
kernels_by_processor = {
  'x86_64': portable_kernel + {
    'avx2': ['-DDAMIER_VECTOR_BYTES=32', '-mavx2', unchecked],
    'avx512': ['-DDAMIER_VECTOR_BYTES=64', '-mavx512bw', '-mavx512vnni', unchecked],
  },
  'aarch64': portable_kernel + {
    'neon': neon_flags,
    'neon_dot': neon_flags + ['-march=armv8.2-a+dotprod'],
  },
}
kernel_flags = kernels_by_processor.get(host_machine.cpu_family(), portable_kernel)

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
  'odds.c',
  'proof.c',
  'race-manners.c',
  'race.c',
  'result-code.c',
  'result-file.c',
  'result-folder.c',
  'result-store.c',
  'result-tables.c',
  'root.c',
  'score.c',
  'search.c',
  'searcher.c',
  'stack-em-crowning.c',
  'stack-em.c',
  'standard-board.c',
  'standard-endgames.c',
  'standard-maker.c',
  'standard-placement.c',
  'standard-pursuit.c',
  'standard-results.c',
  'standard-slices.c',
  'standard-taught-ending.c',
  'standard.c',
  'tables-cache.c',
  'tables.c',
  'transposition-table.c',
  'workers.c',
  engine_resources,
  link_with: kernel_libs,
  dependencies: rules_dep,
  override_options: engine_options,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: rules_dep)
