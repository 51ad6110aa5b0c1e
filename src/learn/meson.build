learn_dep = base_dep
