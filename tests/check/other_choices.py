"""A right program that shares no code with VectorLab, and makes other choices wherever there is one.

With an argument it has that one subtle fault instead.
"""
import json
import math
import struct
import sys

FAULT = sys.argv[1] if len(sys.argv) > 1 else None


def single(x): return struct.unpack("f", struct.pack("f", x))[0]
def dot(a, b): return math.fsum(x * y for x, y in zip(a, b))
def norm(a): return math.sqrt(dot(a, a))
def times(k, a): return [k * x for x in a]
def plus(a, b): return [x + y for x, y in zip(a, b)]
def minus(a, b): return [x - y for x, y in zip(a, b)]
def unit(a): return times(1 / norm(a), a)
def cross(a, b): return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
def angle(a, b): return math.atan2(norm(cross(a, b)), dot(a, b))
def across(a): return unit(cross(a, [0.3, -0.8, 0.52] if abs(unit(a)[1]) < 0.5 else [0.9, 0.1, -0.4]))


def look_at(eye, target, up, **_):
    if eye == target:
        return {"right": None, "up": [0, 0, 0], "forward": [1, 0, 0]}
    forward = unit(minus(target, eye))
    if FAULT == "snap" and abs(forward[1]) >= 0.9999:
        forward = [0, math.copysign(1, forward[1]), 0]
    side = cross(forward, up)
    right = unit(side) if norm(side) > 1e-6 * norm(up) else across(forward)
    return {"right": right, "up": cross(right, forward), "forward": forward}


def from_to(**given):
    a, b = given["from"], given["to"]
    if not any(a) or not any(b):
        return {"angle": 0, "axis": [0, 0, 0], "rotation": None}
    turn = angle(a, b)
    axis = unit(cross(a, b)) if math.sin(turn) > 1e-6 else across(a)
    return {"angle": math.degrees(turn), "axis": axis, "rotation": times(-math.sin(turn / 2), axis) + [-math.cos(turn / 2)]}


def slerp(t, **given):
    a, b = unit(given["from"]), unit(given["to"])
    if dot(a, b) < 1e-7 and FAULT != "long-way":
        b = times(-1, b)
    rest = minus(b, times(dot(a, b), a))
    half = t * math.atan2(norm(rest), dot(a, b))
    return {"rotation": plus(times(-math.cos(half), a), times(-math.sin(half), unit(rest))) if norm(rest) > 1e-12 else a}


def line_sphere(p1, p2, center, radius, **_):
    if p1 == p2:
        return {"roots": [0], "hits": None}
    v = minus(p2, p1)
    foot = dot(minus(center, p1), v) / dot(v, v)
    height = norm(minus(center, plus(p1, times(foot, v))))
    half = math.sqrt(radius**2 - height**2) / norm(v) if height < radius else None
    roots = [] if half is None else [foot - half, foot + half]
    return {"roots": roots, "hits": [plus(p1, times(t, v)) for t in roots if 0 < t < 1]}


def fov_cone(eye, forward, half_angle, target, **given):
    v = minus(target, eye)
    if not any(v) or not any(forward):
        return {"visible": not any(forward)}
    turn = angle(forward, v)
    if FAULT == "unclamped-acos" and single(dot(map(single, unit(forward)), map(single, unit(v)))) > 1:
        turn = math.nan
    return {"visible": turn < math.radians(half_angle) and norm(v) <= given["range"]}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"results": globals()[request["scene"].replace("-", "_")](**request["inputs"])}))
