engine_dep = base_dep
