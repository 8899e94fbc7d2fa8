"""JIT compilation with numba. The cache classes extend numba's internals; tests/core/test_jit.py checks each effect."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache, InTreeCacheLocator
from numba.core.runtime import rtsys


class _ReadOnlyCacheLocator(InTreeCacheLocator):  # type: ignore[misc]
    def ensure_cache_path(self) -> None:
        """Accept a read-only `__pycache__` that `ocraudit.warm` has filled. numba would skip it and recompile."""
        if not any(Path(self.get_cache_path()).glob("*.nbi")):
            super().ensure_cache_path()


class _KernelCacheImpl(CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = tuple(
        _ReadOnlyCacheLocator if locator is InTreeCacheLocator else locator
        for locator in CompileResultCacheImpl._locator_classes
    )


class _KernelCache(FunctionCache):  # type: ignore[misc]
    _impl_class = _KernelCacheImpl

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        """Initialise only numba's runtime. numba would also import its code generators, for about 0.5 s of CPU."""
        rtsys.initialize(target_context)
        return self._load_overload(signature, target_context)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        """Ignore a full or read-only disk, after which the next process compiles again."""
        with suppress(OSError):
            super().save_overload(signature, compiled)


def compile_kernel[**P, R](function: Callable[P, R]) -> Callable[P, R]:
    """Compile `function` at its first call, and cache the machine code if any cache directory is writable.

    numba invalidates the cache only when a kernel's own file changes, so a kernel calls no kernel from another module.
    """
    dispatcher = numba.njit(nogil=True)(function)
    with suppress(RuntimeError, OSError):
        cache = _KernelCache(function)
        # For a module inside a zip, numba would otherwise detect an unusable cache directory only at the call.
        cache._impl.locator.ensure_cache_path()
        dispatcher._cache = cache
    return dispatcher
