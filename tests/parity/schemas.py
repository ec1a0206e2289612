"""Check the table of lowerings against PyTorch: `schemas.py PATH/onnxwright`.

Each schema line must be PyTorch's own, and each Core ATen overload and each name that onnxscript's
torch_lib registers must have one.
"""

import importlib
import subprocess
import sys

import torch
from onnxscript._framework_apis.torch_2_9 import get_torchlib_ops


def is_core(name: str) -> bool:
    namespace, _, rest = name.partition("::")
    operator, _, overload = rest.partition(".")
    packet = getattr(getattr(torch.ops, namespace), operator, None)
    return torch.Tag.core in getattr(getattr(packet, overload or "default", None), "tags", ())


def main() -> None:
    importlib.import_module("torch.ao.quantization.fx._decomposed")  # It registers its operators.
    listed = subprocess.run([sys.argv[1], "ops"], capture_output=True, text=True, check=True)
    ours = {line.partition("(")[0]: line for line in listed.stdout.splitlines()}
    # TorchScript has operators on plain numbers under some of torch_lib's names.
    lines = (line for line in map(str, torch._C._jit_get_all_schemas()) if "Tensor" in line)
    theirs = {line.partition("(")[0]: line for line in lines}
    core = {name for name in theirs if name.startswith("aten::") and is_core(name)}
    torch_lib = {op.qualified_name for op in get_torchlib_ops()}

    faults = [f"missing: {name}" for name in sorted((core | torch_lib) - set(ours))]
    faults += [
        f"ours:   {line}\ntheirs: {theirs[name]}"
        for name, line in ours.items()
        if theirs.get(name, line) != line
    ]
    print(f"{len(ours)} overloads; Core ATen has {len(core)}, torch_lib {len(torch_lib)}")
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
