"""One module or package for each impact task. `impact.registry` lists them."""
