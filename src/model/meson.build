model_dep = base_dep
