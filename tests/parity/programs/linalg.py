"""Linear algebra that OpInfo does not reach: other overloads, and singular or empty matrices."""

import torch
from case import Case, static_and_dynamic
from torch import linalg

_aten = torch.ops.aten
_DTYPES = (torch.float32, torch.float64, torch.complex64)


def _normal(*shape, dtype=torch.float32):
    return torch.randn(shape, dtype=dtype)


def _degenerate(height, width, dtype):
    """A batch of matrices of low rank, or with repeated singular values."""
    eye = torch.eye(height, width, dtype=dtype)
    ones = torch.ones_like(eye)
    outer = _normal(height, 1, dtype=dtype) @ _normal(1, width, dtype=dtype)
    return torch.stack([eye * 0, eye, ones, eye.roll(1, 1), ones.triu(1).tril(1), outer])


def _indefinite(size, dtype):
    """Matrices whose small diagonals call for pivots of two columns."""
    return _normal(6, size, size, dtype=dtype) * (1 - 0.9 * torch.eye(size))


def determinants():
    def program(a):
        return _aten._linalg_det(a), _aten._linalg_slogdet(a), _aten.slogdet(a), _aten.det(a)

    for dtype in (*_DTYPES, torch.complex128):
        yield Case(program, (_normal(2, 4, 4, dtype=dtype),))
    signs = torch.tensor([[[1.0, 2], [2, 4]], [[0, 1], [1, 0]], [[0, 0], [0, 0]], [[3, 1], [1, 2]]])
    yield Case(lambda a: (a.det(), a.logdet(), a.slogdet()), (signs,))
    yield Case(lambda a: (a.logdet(), a.slogdet()), (torch.eye(40) * 1e30,))
    yield Case(lambda a: (a.det(), a.logdet()), (torch.tensor([[1, torch.nan], [2, 3]]),))


def failures_are_reported():
    singular = torch.tensor(
        [[[1.0, 2, 3], [2, 4, 6], [1, 1, 1]], [[0, 1, 2], [0, 3, 4], [0, 5, 7]]]
    )
    yield Case(lambda a: (linalg.lu_factor_ex(a), linalg.inv_ex(a).info), (singular,))
    diagonals = torch.tensor([[1.0, 2, 3], [1, -2, 3], [0, 1, 1], [1, 1, 0]]).diag_embed()
    yield Case(lambda a: (linalg.cholesky_ex(a).info, linalg.ldl_factor_ex(a)), (diagonals,))


def systems():
    def program(a, b):
        factors, pivots = linalg.lu_factor(a)
        return (
            linalg.solve(a, b),
            linalg.solve(a, b.mT, left=False),
            linalg.lu_solve(factors, pivots, b, adjoint=True),
            torch.triangular_solve(b, a, upper=False, transpose=True),
            linalg.solve_triangular(a, b, upper=True, unitriangular=True),
            torch.cholesky_solve(b, a, upper=True),
            _aten.inverse(a),
        )

    for dtype in _DTYPES:
        yield Case(program, (_normal(2, 1, 4, 4, dtype=dtype), _normal(3, 4, 2, dtype=dtype)))
    yield from static_and_dynamic(
        linalg.solve, _normal(2, 3, 3), _normal(2, 3), other=(_normal(4, 5, 5), _normal(4, 5))
    )
    yield Case(linalg.solve, (_normal(2, 3, 3), _normal(3)))
    for dtype in (torch.float32, torch.complex64):
        yield Case(_aten._linalg_solve_ex, (_normal(3, 3, dtype=dtype), _normal(3, 2, dtype=dtype)))


def partial_results():
    def program(a):
        factors, pivots = linalg.lu_factor(a)
        return (
            torch.lu_unpack(factors, pivots, unpack_data=False),
            torch.lu_unpack(factors, pivots, unpack_pivots=False),
            linalg.qr(a, "r"),
            linalg.qr(a, "complete"),
            torch.svd(a, compute_uv=False),
            _aten._linalg_svd(a, compute_uv=False),
            _aten._linalg_eigh(a[:3], compute_v=False),
            _aten.orgqr(*torch.geqrf(a)),
        )

    for dtype in (torch.float32, torch.complex64):
        yield Case(program, (_normal(4, 3, dtype=dtype),))


def one_triangle_is_read():
    def program(a):
        lower, upper = linalg.cholesky(a), linalg.cholesky(a, upper=True)
        return lower, upper, torch.cholesky_inverse(a), linalg.eigvalsh(a, "U")

    yield Case(program, (_normal(4, 4) + 9 * torch.eye(4),))


def indefinite_systems():
    for dtype, hermitian in [(dtype, False) for dtype in _DTYPES] + [(torch.complex64, True)]:

        def program(a, b, hermitian=hermitian):
            factors, pivots = linalg.ldl_factor(a, hermitian=hermitian)
            return factors, pivots, linalg.ldl_solve(factors, pivots, b, hermitian=hermitian)

        yield Case(program, (_indefinite(7, dtype), _normal(7, 2, dtype=dtype)))


def svd_reconstructs():
    def program(a):
        u, s, vh = linalg.svd(a, full_matrices=False)
        whole_u, _, whole_vh = linalg.svd(a)
        return s, (u * s.unsqueeze(-2)) @ vh, whole_u.mH @ whole_u, whole_vh @ whole_vh.mH

    for dtype in _DTYPES:
        yield Case(program, (_degenerate(4, 6, dtype),))
        yield Case(program, (_degenerate(28, 26, dtype),))
    yield from static_and_dynamic(
        program, _degenerate(5, 3, torch.float32), other=(_normal(2, 27, 30),)
    )


def eigh_reconstructs():
    def program(a):
        values, vectors = linalg.eigh(a)
        return values, (vectors * values.unsqueeze(-2)) @ vectors.mH, vectors.mH @ vectors

    for dtype in _DTYPES:
        yield Case(program, (_degenerate(5, 5, dtype),))
        yield Case(program, (_degenerate(26, 26, dtype),))
    yield from static_and_dynamic(program, _normal(3, 4, 4), other=(_normal(2, 27, 27),))


def vectors_have_lapacks_signs():
    for dtype in _DTYPES:
        shapes = [(1, 1), (2, 2), (5, 4), (6, 4), (8, 4), (4, 5), (3, 9), (3, 64)]
        yield Case(
            lambda *inputs: [linalg.svd(a) for a in inputs],
            [_normal(3, *shape, dtype=dtype) for shape in shapes],
        )
    yield Case(
        lambda a: (linalg.eigh(a), linalg.eigh(a, "U")), (_normal(8, 2, 2, dtype=torch.float64),)
    )
    yield Case(linalg.eigh, (torch.tensor([[[2.0, 1], [1, 2]], [[0, -1], [-1, 0]]]),))


def eig_solves_its_equation():
    def program(a):
        values, vectors = linalg.eig(a)
        residuals = a.to(values.dtype) @ vectors - vectors * values.unsqueeze(-2)
        return residuals, linalg.vector_norm(vectors, dim=-2), values.sum(-1)

    for dtype in _DTYPES:
        yield Case(program, (_degenerate(5, 5, dtype),))
    yield from static_and_dynamic(program, _normal(3, 4, 4), other=(_normal(2, 12, 12),))


def eigenvalues_have_lapacks_order():
    for dtype in _DTYPES:
        yield Case(_aten._linalg_eigvals, (_normal(4, 5, 5, dtype=dtype),))
    scales = torch.logspace(0, 3, 4)
    yield Case(linalg.eigvals, (_normal(3, 4, 4) * scales / scales.unsqueeze(1),))


def tolerances():
    def program(a, tolerance):
        return (
            _aten.linalg_matrix_rank(a, 0.5),
            _aten.linalg_matrix_rank.tol_tensor(a, tolerance),
            linalg.matrix_rank(a),
            linalg.matrix_rank(a, atol=tolerance, rtol=tolerance / 4),
            _aten.linalg_pinv(a, 0.3),
            _aten.linalg_pinv.rcond_tensor(a, tolerance),
            linalg.pinv(a, atol=0.2),
        )

    for dtype in _DTYPES:
        yield Case(program, (_degenerate(4, 5, dtype), torch.linspace(0.1, 0.9, 6)))


def norms_and_conditions():
    def program(a):
        orders = (1, -1, 2, -2, torch.inf, -torch.inf, "fro", "nuc")
        return (
            [linalg.cond(a, order) for order in orders],
            [linalg.norm(a, order, (2, 0), keepdim=True) for order in orders],
            _aten.nuclear_norm(a[0]),
            _aten.nuclear_norm.dim(a, [0, 1], True),
        )

    for dtype in _DTYPES:
        yield Case(program, (_normal(2, 3, 3, dtype=dtype),))
    yield Case(lambda a: linalg.cond(a, 1), (torch.tensor([[1.0, 2], [2, 4]]),))
    yield Case(lambda a: linalg.matrix_norm(a, "nuc", dtype=torch.float64), (_normal(3, 4),))
    extremes = torch.stack([_normal(3, 3).double() * 1e200, _normal(3, 3).double() * 1e-200])
    yield Case(lambda a: (linalg.svdvals(a).log(), linalg.qr(a).Q), (extremes,))


def powers_and_exponentials():
    scales = torch.tensor([0, 1e-3, 1, 8]).view(4, 1, 1)
    for dtype in _DTYPES:
        yield Case(linalg.matrix_exp, (_normal(4, 3, 3, dtype=dtype) * scales,))
    yield Case(linalg.matrix_exp, (torch.tensor([[[1, torch.nan], [0, 1]], [[1, 2], [3, 4]]]),))
    yield Case(linalg.matrix_exp, (torch.tensor([[[-torch.inf]], [[2]]]),))
    yield Case(lambda a: _aten.matrix_power(a, 90), (torch.tensor([[1, 1], [1, 0]]),))
    yield Case(lambda x: linalg.vander(x, N=4), (torch.tensor([-3, 2_000_001]),))
    yield Case(
        lambda x: (torch.vander(x), torch.vander(x, 0), torch.vander(x, 2, True)), (_normal(3),)
    )


def empty_matrices():
    def of_any(a):
        return (
            (linalg.lu(a), linalg.lu_factor_ex(a), linalg.qr(a, "complete"), torch.geqrf(a)),
            (linalg.svdvals(a), linalg.svd(a, full_matrices=False), linalg.pinv(a)),
            (linalg.matrix_rank(a), linalg.cond(a), linalg.matrix_norm(a, "nuc")),
        )

    def of_square(a):
        return (
            (of_any(a), a.det(), a.slogdet(), linalg.inv_ex(a), linalg.solve_ex(a, a)),
            (linalg.cholesky_ex(a), linalg.ldl_factor_ex(a), linalg.eigh(a), linalg.cond(a, 1)),
        )

    for dtype in (torch.float32, torch.complex64):
        for shape in [(0, 3), (2, 3, 0), (0, 2, 3)]:
            yield Case(of_any, (_normal(*shape, dtype=dtype),))
        for shape in [(0, 0), (2, 0, 0), (0, 3, 3), (0, 0, 0)]:
            yield Case(of_square, (_normal(*shape, dtype=dtype),))
    for shape in [(0, 3, 3), (2, 0, 0)]:
        yield from static_and_dynamic(
            lambda a: (a.det(), linalg.inv_ex(a), linalg.qr(a), linalg.svdvals(a)),
            _normal(2, 3, 3),
            other=(_normal(*shape),),
        )
