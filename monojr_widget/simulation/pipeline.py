"""Numba's compiler, arranged for hundreds of small functions that only call each other.

As it comes, Numba optimises each function and makes machine code of it, together with all that it
calls; and again for each caller. Here each is inlined, and that is done once, to the whole.
"""

from types import SimpleNamespace
from typing import Any

from llvmlite import binding
from numba.core import codegen, compiler, compiler_machinery, typed_passes, untyped_passes

from .bits import SHORT
from .simplify import Simplify

# Numba's other passes serve features that plain functions do not use.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    Simplify,
    untyped_passes.DeadBranchPrune,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


class _Part(codegen.JITCodeLibrary):  # type: ignore[misc]
    """One function, left as it is until the whole is linked."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    @property
    def codegen(self) -> Any:
        """There is no machine code yet to hand an environment to."""
        return SimpleNamespace(set_env=lambda name, environment: None)


class _Whole(codegen.JITCodeLibrary):  # type: ignore[misc]
    short = False

    def finalize(self) -> None:
        entries = {function.name for function in self.get_defined_functions()}
        for library in _all_parts(self):
            self._final_module.link_in(library._get_module_for_linking(), preserve=True)
        flag = binding.parse_assembly(f"@{SHORT} = constant i1 {self.short:d}")
        self._final_module.link_in(flag)
        self._final_module.get_global_variable(SHORT).linkage = binding.Linkage.internal
        self._linking_libraries: list[Any] = []
        for function in self.get_defined_functions():
            if function.name not in entries:
                function.linkage = binding.Linkage.internal
        super().finalize()

    def _optimize_final_module(self) -> None:
        """The loops are over a few seats or deeds, so unrolling only makes them longer."""
        options = binding.create_pipeline_tuning_options(speed_level=2)
        options.loop_unrolling = options.loop_vectorization = options.slp_vectorization = False
        builder = binding.create_pass_builder(self._codegen._tm, options)
        builder.getModulePassManager().run(self._final_module, builder)


class _ShortWhole(_Whole):
    short = True


def _all_parts(whole: _Whole) -> list[Any]:
    """Callers come before what they call, since the linker drops what nothing has asked for."""
    finished: dict[Any, None] = {}

    def visit(library: Any) -> None:
        if library not in finished:
            for callee in library._linking_libraries if isinstance(library, _Part | _Whole) else []:
                visit(callee)
            finished[library] = None

    visit(whole)
    return list(finished)[-2::-1]


class PartCompiler(compiler.CompilerBase):  # type: ignore[misc]
    library: Any = _Part

    def define_pipelines(self) -> list[Any]:
        state = self.state
        state.library = self.library(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        state.flags.forceinline = self.library is _Part
        passes = compiler_machinery.PassManager("plain")
        for each in _PASSES:
            passes.add_pass(each)
        passes.finalize()
        return [passes]


class WholeCompiler(PartCompiler):
    library = _Whole


class ShortCompiler(PartCompiler):
    library = _ShortWhole
