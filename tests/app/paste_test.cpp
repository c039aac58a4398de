// Tests the ways of writing a value that are not in tests/cases/pasted.jsonl.
#include "app/codegen/literal.hpp"
#include "app/paste/reader.hpp"
#include "scenes/kit/error.hpp"
#include "tests/random_values.hpp"

namespace vl::test {
namespace {

const InputSpec point{{"center", "", Hue::Ink, ""}, InputKind::Point, Vec3(0)};
const InputSpec angles{{"angles", "", Hue::Ink, ""}, InputKind::Euler, Vec3(0)};
const InputSpec orientation{{"turn", "", Hue::Ink, ""}, InputKind::Orientation, Quat()};
const InputSpec plane{{"plane", "", Hue::Ink, ""}, InputKind::Plane, Plane()};
const InputSpec radius{{"radius", "", Hue::Ink, ""}, InputKind::Length, 0.0};
const InputSpec count{{"steps", "", Hue::Ink, ""}, InputKind::Integer, 0.0};
const InputSpec angle{{"half_angle", "", Hue::Ink, ""}, InputKind::Angle, 0.0};

using Texts = std::initializer_list<const char*>;

/// Checks each text separately, so that one refusal does not hide the rest.
template <class T>
void expectEach(const InputSpec& spec, Texts texts, const auto& isRight, const char* convention = "opengl") {
    for (const char* text : texts) {
        try {
            EXPECT_TRUE(isRight(std::get<T>(readValue(spec, text, {findConvention(convention)}).value))) << text;
        } catch (const Error& error) {
            ADD_FAILURE() << text << "\n" << error.what();
        }
    }
}

auto turnsLike(const Quat& wanted, double slack = 1e-12) {
    return [=](const Quat& q) { return math::turnBetween(q, wanted).radians <= slack; };
}

void expectRefused(const InputSpec& spec, Texts texts, std::string_view cause) {
    for (const char* text : texts) {
        try {
            ADD_FAILURE() << text << "\nwas read as " << readValue(spec, text).how;
        } catch (const Error& error) {
            const std::string_view message = error.what();
            EXPECT_TRUE(message.starts_with(spec.name) && message.find(cause) != std::string_view::npos) << text << "\n"
                                                                                                         << message;
        }
    }
}

TEST(Paste, ReadsVectorsFromCodeLogsAndDebuggers) {
    expectEach<Vec3>(
        point,
        {"glm::vec3{1.f, 2.5f, -3.f};",
         "const glm::vec<3, float, glm::packed_highp> v(1, 2.5, -3);",
         "FVector(1.0, 2.5, -3.0)",
         "(X=1.000000,Y=2.500000,Z=-3.000000)",
         "Z=-3 X=1 Y=2.5",
         R"({"z": -3, "y": 2.5, "x": 1})",
         "x 1 y 2.5 z -3",
         "x: 1\ny: 2.5\nz: -3\n",
         "[2027.01.02-12.30.45:123][ 42]LogTemp: Warning: Location: X=1.000 Y=2.500 Z=-3.000",
         "12:30:45.123  1, 2.5, -3  -  Server - Script:4",
         "(1.00, 2.50, -3.00)\nUnityEngine.Debug:Log (object)\nPlayer:Update () (at Assets/Scripts/Player.cs:12)",
         "2027-01-02 12:30:45,123 - INFO - 1, 2.5, -3",
         "[12:30:45 INF] (1, 2.5, -3)",
         "frame 120 pos (1, 2.5, -3)",
         "Frame 120: (1, 2.5, -3)",
         "[42] 1 2.5 -3",
         "points[2] = new Vector3(1f, 2.5F, -3f); // was 7",
         "var p := Vector3(1, 2.5, -3) # spawn",
         "new THREE.Vector3( 1, 2.5, - 3 )",
         "(glm::vec3) $0 = (x = 1, y = 2.5, z = -3)",
         "$12 = (const glm::vec3 &) @0x7ffd1e20: {x = 1, y = 2.5, z = -3}",
         "{x=1.00000000 y=2.50000000 z=-3.00000000 ...}",
         "std::vector of length 3, capacity 3 = {1, 2.5, -3}",
         "([0] = 1, [1] = 2.5, [2] = -3)",
         "Float32Array(3) [1, 2.5, -3]",
         "(3) [1, 2.5, -3]",
         "tensor([ 1.0000,  2.5000, -3.0000], device='cuda:0')",
         "(np.float64(1.0), np.float64(2.5), np.float64(-3.0))",
         "[[ 1. ]\n [ 2.5]\n [-3. ]]",
         "[ 1.0e+00  2.5e+00 -3.0E+00]",
         "<1, 2.5, -3>",
         "Vector((1.0, 2.5, -3.0))",
         "float3(1f, 2.5f, -3f)",
         "m_LocalPosition: {x: 1, y: 2.5, z: -3}",
         "pos.x = 1; pos.y = 2.5; pos.z = -3;",
         "posX=1 posY=2.5 posZ=-3",
         "Vec3(1.0_f32, 2.5, -3.0)",
         "1\n2.5\n-3",
         "1 | 2.5 | -3",
         "\uFEFF1\u00A02.5\u00A0–3",
         "1; 2,5; -3",
         "1 2,5 -3",
         "X=1,000 Y=2,500 Z=-3,000",
         "(1, 2,5, -3)",
         "<1,0. 2,5. -3,0>",
         "x\ty\tz\n1\t2.5\t-3",
         "(z, y, x) = (-3, 2.5, 1)",
         "1 m 2.5 m -3 m",
         "XMVectorSet(1.0f, 2.5f, -3.0f, 1.0f)",
         "eye=(7, 8, 9) center=(1, 2.5, -3)",
         ">>> v\n(1, 2.5, -3)"},
        [](const Vec3& v) { return v == Vec3(1, 2.5, -3); });
    expectEach<Vec3>(point, {"X=1,000.5 Y=2.0 Z=-3,000,000.0", "1_000.5, 2, -3e6", "1'000.5 2 -3'000'000"},
                     [](const Vec3& v) { return v == Vec3(1000.5, 2, -3e6); });
    expectEach<Vec3>(point, {"1,200,300", "(1,200,300)", "1, 200,300"},
                     [](const Vec3& v) { return v == Vec3(1, 200, 300); });
    expectEach<Vec3>(point, {"Vector3.forward", "Vector3.BACK", "FVector::UpVector", "Vector3.zAxis"},
                     [](const Vec3& v) { return v == Vec3(0, 0, 1); });
    expectEach<Vec3>(point, {"0,0,0", "0,0, 0", "(0.0,0.0,0.0)", "Vector3.zero", "glm::vec3(0.0f)"},
                     [](const Vec3& v) { return v == Vec3(0); });
}

TEST(Paste, TextThatIsNotOneVectorIsRefused) {
    expectRefused(
        point,
        {"(nan, 0, 1)", "X=-nan(ind) Y=0 Z=1", "1.#QNAN0 0 1", "new Vector3(float.NaN, 0, 1)", "-1.#IND00, 0, 0"},
        "NaN");
    expectRefused(point, {"(inf, 0, 1)", "-Infinity 0 0", "(∞, 0, 0)", "1e999 0 0"}, "infinity");
    expectRefused(point,
                  {"", "1 2 3 4", "(1,00, 2,50)", "1,5\t2", "quat(1, {0, 0, 0})", "x=1 y=2 z=3 w=4", "1 two 3",
                   "(1, 2, three, 4)", "1 2 3abc"},
                  "expected 3 numbers");
    expectRefused(point, {"(1, 2, 3) (4, 5, 6)x", "a=(1, 2, 3) b=(4, 5, 6)"}, "");
    expectRefused(point, {"X=1 Y=2", "{x: 1, y: 2, zed: 3}"}, "has no z");
    expectRefused(point, {"[1, 2, 3, ...]", "(1, 2, …"}, "cut off");
    expectRefused(point,
                  {"1/2 3", "-Vector3(1, 2, 3)", "Vector3(width / 2, 0, 0)", "-new Vector3(-1, 2, 3)",
                   "Vector3(1, 2, 3) + offset", "(sqrt(2), 0, 0)", "(1 + 2, 3)", "Vector3(1, 2, 3) * speed"},
                  "calculation");
    expectRefused(point, {"P=1 Y=2 R=3", "FRotator(1, 2, 3)"}, "is a rotation");
}

TEST(Paste, EachPartOfAPrintedTransformGoesToItsOwnInput) {
    const auto named = [](std::string_view name) {
        return InputSpec{{std::string(name), "", Hue::Ink, ""}, InputKind::Point, Vec3(0)};
    };
    const Texts transforms{"Translation: X=1.0 Y=2.0 Z=3.0 Rotation: P=10.0 Y=20.0 R=30.0 Scale: X=4.0 Y=5.0 Z=6.0",
                           "Rot: P=10 Y=20 R=30 Loc: X=1 Y=2 Z=3 Scale3D: X=4 Y=5 Z=6"};
    const auto is = [](const Vec3& wanted) { return [=](const Vec3& v) { return v == wanted; }; };
    expectEach<Vec3>(named("translation"), transforms, is({1, 2, 3}));
    expectEach<Vec3>(named("scale"), transforms, is({4, 5, 6}));
    expectEach<Vec3>(angles, transforms, is({30, 10, 20}), "unreal");
    expectEach<Vec3>(angles, {"X=1 Y=2 Z=3 P=10 Y=20 R=30"}, is({30, 10, 20}), "unreal");
    expectEach<Vec3>(point, {"X=1 Y=2 Z=3 P=10 Y=20 R=30", "P=10 Y=20 R=30 X=1 Y=2 Z=3"}, is({1, 2, 3}));
    expectEach<Vec3>(angles, {"Position: (1, 2, 3) Rotation: (10, 20, 30) Scale: (1, 1, 1)"}, is({10, 20, 30}));
    expectEach<Quat>(orientation,
                     {"M =\n[0, 0, 1]\n[0, 1, 0]\n[-1, 0, 0]", "turn:\n(0, 0, 1)\n(0, 1, 0)\n(-1, 0, 0)",
                      "Rotation:\n(0, 0, 1)\n(0, 1, 0)\n(-1, 0, 0)"},
                     turnsLike(xyzw(0, 1, 0, 1)));
    expectRefused(point, transforms, "2 values that would fit");
    expectEach<Vec3>(named("direction"), {"Origin: (1.00, 2.00, 3.00), Dir: (0.00, 0.00, 1.00)"}, is({0, 0, 1}));
    expectEach<Vec3>(named("half_size"), {"Center: (1.00, 2.00, 3.00), Extents: (4.00, 5.00, 6.00)"}, is({4, 5, 6}));
    expectRefused(point, {"{x=1.00 y=2.00 z=3.1...}", "center=(1, 2, 3.1…"}, "is cut off");
    expectRefused(radius, {"1/2"}, "is a calculation");
}

TEST(Paste, ANameBeforeAMatrixNamesAllOfItsRows) {
    expectEach<Quat>(orientation,
                     {"M =\n[0, 0, 1, 4]\n[0, 1, 0, 5]\n[-1, 0, 0, 6]\n[0, 0, 0, 1]",
                      "M =\n[0, 0, 1, 4]\n[0, 1, 0, 5]\n[-1, 0, 0, 6]",
                      "Position: (4, 5, 6)\nRotation:\n(0, 0, 1)\n(0, 1, 0)\n(-1, 0, 0)",
                      "turn:\n(0, 0, 1)\n(0, 1, 0)\n(-1, 0, 0)\nScale: (2, 2, 2)"},
                     turnsLike(xyzw(0, 1, 0, 1)));
    // One more tuple does not make a matrix, so the name stays with the first.
    expectEach<Vec3>(point, {"center: (1, 2, 3) (4, 5, 6)"}, [](const Vec3& v) { return v == Vec3(1, 2, 3); });
}

TEST(Paste, ReadsSingleNumbers) {
    expectEach<double>(radius,
                       {"2.5", "2,5", " 2.5f ", "float radius = 2.5f;", "$3 = 2.5", "0x1.4p1", "x = 2.5", "(2.5)",
                        "id=7 radius=2.5", "np.float32(2.5)", "+25e-1"},
                       [](double x) { return x == 2.5; });
    expectEach<double>(radius, {"0,125"}, [](double x) { return x == 0.125; });
    expectEach<double>(count, {"10,000", "10000", "1e4", "10_000"}, [](double x) { return x == 10000; });
    expectEach<double>(angle, {"90", "90°", "90 degrees", "1.5707963267948966 rad", "glm::radians(90.0f)"},
                       [](double x) { return x == 90; });
    expectRefused(radius, {"1.25 × 10^3", "5/2"}, "");
    expectRefused(radius, {"1,000"}, "decimal point or mark thousands");
}

TEST(Paste, OrdersQuaternionsByTheirLabelsOrTheirType) {
    expectEach<Quat>(orientation,
                     {"1 2 3 5",
                      "new Quaternion(1f, 2f, 3f, 5f)",
                      "FQuat(1, 2, 3, 5)",
                      "X=1 Y=2 Z=3 W=5",
                      "w=5 x=1 y=2 z=3",
                      "Quaternion(1, 2, 3, 5)",
                      "Quat(1, 2, 3, 5)",
                      "glm::quat(5, 1, 2, 3)",
                      "glm::dquat q{5, 1, 2, 3};",
                      "dquat(5, {1, 2, 3})",
                      "Eigen::Quaterniond(5, 1, 2, 3)",
                      "Quaternion((5.0, 1.0, 2.0, 3.0))",
                      "mathutils.Quaternion([5, 1, 2, 3])",
                      "quaternion(5, 1, 2, 3)",
                      "quaternion(1f, 2f, 3f, 5f)",
                      "quat.fromValues(1, 2, 3, 5)",
                      "quat = (1, 2, 3, 5)",
                      "1i + 2j + 3k + 5",
                      "5 + 1i + 2j + 3k",
                      "qw=5 qx=1 qy=2 qz=3",
                      "wxyz: 5 1 2 3",
                      "w\tx\ty\tz\r\n5\t1\t2\t3",
                      "R.from_quat([5, 1, 2, 3], scalar_first=True)",
                      "$2 = {<Eigen::QuaternionBase<Eigen::Quaternion<double, 0> >> = {}, m_coeffs = {1, 2, 3, 5}}",
                      "{{{x = 1, y = 2, z = 3, w = 5}, data = {data = {1, 2, 3, 5}}}}",
                      "pos (7, 8, 9) rot (1, 2, 3, 5)",
                      "CFrame.new(7, 8, 9, 1, 2, 3, 5)",
                      "(1,00, 2,00, 3,00, 5,00)"},
                     [](const Quat& q) { return q == xyzw(1, 2, 3, 5); });
    EXPECT_EQ(std::get<Quat>(
                  readValue(orientation, "5 1 2 3", {openGl(), AngleUnit::Degrees, QuaternionOrder::WFirst}).value),
              xyzw(1, 2, 3, 5));
    expectEach<Quat>(orientation, {"Quaternion.identity", "glm::quat::identity"}, turnsLike(xyzw(0, 0, 0, 1), 0));
    expectRefused(orientation, {"Quaternion.Inverse(new Quaternion(1, 2, 3, 5))", "R.from_rotvec([0, 1, 0])"},
                  "calculation");
    expectRefused(orientation, {"Quaternion(1, 2, 3)"}, "only 3 numbers");
    expectRefused(orientation, {"{x=1 y=2 z=3 ...}"}, "cut off");
    expectRefused(orientation, {"(0, 90,5, 0)"}, "two ways");
}

TEST(Paste, ReadsOtherWaysToWriteAQuarterTurnAboutY) {
    expectEach<Quat>(orientation,
                     {"0 90 0",
                      "Quaternion.Euler(0, 90, 0)",
                      "Quaternion.AngleAxis(90, new Vector3(0, 1, 0))",
                      "glm::angleAxis(glm::radians(90.f), glm::vec3(0, 1, 0))",
                      "Quaternion(Vector3(0, 1, 0), 1.5707963267948966)",
                      "CFrame.Angles(0, math.rad(90), 0)",
                      "CFrame.Angles(0, -math.rad(270), 0)",
                      "yaw: 90 pitch: 0 roll: 0",
                      "Quaternion.AngleAxis(90, Vector3.up)",
                      "new THREE.Euler( 0, Math.PI / 2, 0 )",
                      "new THREE.Euler(0, -3 * Math.PI / 2, 0, 'YXZ')",
                      "Quaternion((0, 1, 0), math.pi * 0.5)",
                      "Quat::from_euler(EulerRot::YXZ, 1.5707963267948966, 0.0, 0.0)",
                      "glm::quat(glm::vec3(0, 1.5707963267948966, 0))",
                      "Quaternion.CreateFromYawPitchRoll(1.5707963267948966, 0, 0)",
                      "<Euler (x=0.0, y=1.5707963267948966, z=0.0), order='XYZ'>",
                      "0 0 1\n0 1 0\n-1 0 0",
                      "array([[0., 0., 2.], [0., 2., 0.], [-2., 0., 0.]])",
                      "<Matrix 3x3 (0, 0, 1)\n (0, 1, 0)\n (-1, 0, 0)>",
                      "mat3x3((0, 0, -1), (0, 1, 0), (1, 0, 0))",
                      "Basis(Vector3(0, 0, -1), Vector3(0, 1, 0), Vector3(1, 0, 0))",
                      "[X: (0, 0, -1), Y: (0, 1, 0), Z: (1, 0, 0), O: (4, 5, 6)]",
                      "Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 4, 5, 6)",
                      "CFrame.new(4, 5, 6, 0, 0, 1, 0, 1, 0, -1, 0, 0)",
                      "[[0, 0, 1, 4], [0, 1, 0, 5], [-1, 0, 0, 6]]",
                      "0\t0\t1\t4\n0\t1\t0\t5\n-1\t0\t0\t6\n0\t0\t0\t1",
                      "0 0 1 0  0 1 0 0  -1 0 0 0  0 0 0 1",
                      "0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 4, 5, 6, 1",
                      "Matrix4 { elements: [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1] }",
                      "{value = {{x = 0, y = 0, z = -1}, {x = 0, y = 1, z = 0}, {x = 1, y = 0, z = 0}}}",
                      "m00: 0 m01: 0 m02: 1 m10: 0 m11: 1 m12: 0 m20: -1 m21: 0 m22: 0"},
                     turnsLike(xyzw(0, 1, 0, 1)));
    expectRefused(orientation, {"1 0 0 0 1 0 0 0 -1"}, "it mirrors");
    expectRefused(orientation, {"1 2 3 4 5 6 7 8 9"}, "not perpendicular");
}

TEST(Paste, EulerAnglesFollowTheConventionUnlessTheTextNamesAnOrder) {
    const auto about = [](int axis, double degrees) { return glm::angleAxis(glm::radians(degrees), Mat3(1)[axis]); };
    expectEach<Quat>(orientation, {"10 20 30"}, turnsLike(about(1, 20) * about(0, 10) * about(2, 30)), "unity");
    expectEach<Quat>(orientation, {"10 20 30"}, turnsLike(about(2, 30) * about(1, 20) * about(0, 10)), "blender");
    expectEach<Quat>(
        orientation, {"Euler { isEuler: true, _x: 0.1, _y: 0.2, _z: 0.3, _order: 'XYZ' }"},
        turnsLike(about(0, glm::degrees(0.1)) * about(1, glm::degrees(0.2)) * about(2, glm::degrees(0.3))));
    for (const char* convention : {"opengl", "unreal"})
        expectEach<Quat>(
            orientation,
            {"P=10.000000 Y=20.000000 R=30.000000", "(Roll=30,Pitch=10,Yaw=20)", "FRotator(10.f, 20.f, 30.f)"},
            turnsLike(about(2, 20) * about(1, -10) * about(0, -30)), convention);
    expectEach<Vec3>(
        angles, {"P=10 Y=200 R=30", "30 10 200"}, [](const Vec3& v) { return v == Vec3(30, 10, 200); }, "unreal");
    expectEach<Vec3>(angles, {"0 1 0 1"}, [](const Vec3& v) { return v == Vec3(0, 90, 0); });
}

TEST(Paste, ReadsPlanesWithEitherSignOfD) {
    const auto isYEquals3 = [](const Plane& p) { return p.point.y == 3 && math::unit(p.normal) == Vec3(0, 1, 0); };
    const Texts named{"(normal:(0.00, 1.00, 0.00), distance:-3.00)",
                      "Plane { isPlane: true, normal: Vector3 { x: 0, y: 1, z: 0 }, constant: -3 }",
                      "{Normal:<0, 1, 0> D:-3}",
                      "new Plane(new Vector3(0, 1, 0), -3f)",
                      "[N: (0, 2, 0), D: 6]",
                      "Eigen::Hyperplane<double, 3>(Vector3d(0, 1, 0), -3)",
                      "Plane(0, 1, 0, 3)",
                      "X=0 Y=1 Z=0 W=3",
                      "FPlane(0, 1, 0, 3)",
                      "y = 3",
                      "0x + 2y - 0z - 6 = 0",
                      "2*y + 1 = 7",
                      "point (5, 3, 5) normal (0, 1, 0)",
                      "normal=(0, 1, 0) origin=(5, 3, 5)",
                      "5 3 5; 0 1 0",
                      "new Plane(new Vector3(0, 1, 0), new Vector3(5, 3, 5))",
                      "(0, 3, 0), (0, 3, 1), (1, 3, 0)",
                      "Vector3(0, 3, 0) Vector3(0, 3, 1) Vector3(1, 3, 0)"};
    for (const char* convention : {"opengl", "unity"})
        expectEach<Plane>(plane, named, isYEquals3, convention);
    expectEach<Plane>(plane, {"0 1 0 3", "a=0 b=2 c=0 d=6", "normal: (0, 1, 0) d: 3"}, isYEquals3, "godot");
    expectEach<Plane>(plane, {"0 1 0 -3", "a=0 b=2 c=0 d=-6", "normal: (0, 1, 0) d: -3"}, isYEquals3, "unity");
    expectRefused(plane, {"0 0 0, 1 1 1, 2 2 2", "1 2 3, 1 2 3, 4 5 7"}, "one line");
}

TEST(Paste, SaysWhenTheTextWasRounded) {
    EXPECT_EQ(readValue(point, "(1.00, 2.50, -3.00)").roundedTo, 2);
    EXPECT_EQ(readValue(point, "(0.000000, 0.000012, 0.000000)").roundedTo, 6);
    for (const char* text : {"1 2.5 -3", "1 2 3", "(1.000000, 2.500000, -3.000000)", "new Vector3(1.0f, 2.5f, 3.0f)",
                             "(0.182574183, 0.365148365, 0.547722578)"})
        EXPECT_EQ(readValue(point, text).roundedTo, std::nullopt) << text;
}

TEST(Copy, WritesEachEnginesOwnLiterals) {
    const auto in = [](const char* convention, const Datum& datum) {
        return literalOf(datum, findConvention(convention), AngleUnit::Degrees);
    };
    EXPECT_EQ(in("unity", Vec3(0.1 + 0.2, 2, -1e-20)), "new Vector3(0.30000000000000004f, 2f, -1e-20f)");
    EXPECT_EQ(in("opengl", xyzw(1, 2, 3, 5)), "glm::quat(5.0, 1.0, 2.0, 3.0)");
    EXPECT_EQ(in("blender", std::vector{Vec3(1, 2, 3)}), "[Vector((1.0, 2.0, 3.0))]");
    EXPECT_EQ(in("roblox", Nothing()), "nil");

    Mat4 matrix(math::axisRotation(1, 90.0));
    matrix[3] = {4, 5, 6, 1};
    for (const Convention& convention : conventions())
        expectEach<Quat>(orientation, {in(convention.name.data(), matrix).c_str()}, turnsLike(xyzw(0, 1, 0, 1)));
}

TEST(Copy, EveryInputPastesBackWithEveryDigit) {
    std::mt19937_64 random(3);
    for (const Convention& convention : conventions()) {
        for (const SceneRef& scene : allScenes()) {
            for (int trial = 0; trial < 5; ++trial) {
                const Values values = randomValues(*scene, convention, random);
                for (std::size_t i = 0; i < values.size(); ++i) {
                    const std::string text = literalOf(values, i, AngleUnit::Degrees);
                    SCOPED_TRACE(text);
                    Value wanted = values.at(i);
                    if (auto* asPlane = std::get_if<Plane>(&wanted))
                        *asPlane = {asPlane->point, asPlane->normal};
                    ReadOptions options{convention};
                    const math::EulerOrder order = options.euler.emplace(scene->eulerOrder(values));
                    const Value read = readValue(values.spec(i), text, options).value;
                    // An engine's call has its own order, so angles in another come back as the same rotation.
                    if (values.spec(i).kind == InputKind::Euler && order != convention.euler) {
                        const auto turn = [&](const Value& v) {
                            return math::quaternionOf(math::eulerMatrix(std::get<Vec3>(v), order));
                        };
                        EXPECT_LT(math::turnBetween(turn(read), turn(wanted)).radians, 1e-14);
                    } else {
                        EXPECT_TRUE(read == wanted);
                    }
                }
            }
        }
    }
}

} // namespace
} // namespace vl::test
