using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Grandstand;

/// <summary>Prints C that compiles only if the layer's structs, enums and constants are those of the header.</summary>
static class LayoutAssertions {
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;

    static readonly string[] Arrays = { "Float2", "Float3", "Float4",  "Float4x4",
                                        "SByte3", "Byte4",  "UShort2", "NativeLevelCounts" };
    static readonly Dictionary<string, string> Renamed =
        new Dictionary<string, string> { { "BoundingBox", "Bounds" }, { "SeatBlock", "Chunk" },
                                         { "PlantedTree", "Tree" },   { "TreeInstance", "Instance" },
                                         { "RegionState", "Region" }, { "CullingCamera", "Camera" },
                                         { "Rgba8", "TableRgba8" },   { "Rgba32F", "TableRgba32f" } };

    static void Main() {
        Console.WriteLine("#include <grandstand.h>");
        Assembly layer = typeof(PackPlayer).Assembly;
        foreach (Type type in layer.GetTypes().Where(type => type.IsValueType && !type.IsNested)) {
            if (type.IsEnum) {
                foreach (object value in Enum.GetValues(type)) {
                    Assert($"{NameInC(value.ToString()).ToUpperInvariant()} == {(int)value}");
                }
            } else if (!Arrays.Contains(type.Name)) {
                AssertStruct(type);
            }
        }
        Type methods = layer.GetType("Grandstand.Interop.NativeMethods");
        Func<string, object> constant = name => methods.GetField(name, Any | BindingFlags.Static).GetValue(null);
        Assert("GS_FRAME_TABLE_COUNT == " + constant("FrameTableCount"));
        Assert("sizeof(gs_error) == " + constant("ErrorBytes"));
    }

    static void AssertStruct(Type type) {
        string name = NameInC(type.Name.Replace("Native", ""));
        Assert($"sizeof({name}) == {Marshal.SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Instance)) {
            string member = $"(({name}*)0)->{InSnakeCase(field.Name)}";
            Type held = field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType;
            Assert($"offsetof({name}, {InSnakeCase(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}");
            Assert($"sizeof({member}) == {Marshal.SizeOf(held)}");
            Assert($"_Generic({member}, float: 1, default: 0) == {Convert.ToInt32(held == typeof(float))}");
        }
    }

    static string NameInC(string name) => "gs_" + InSnakeCase(Renamed.GetValueOrDefault(name, name));
    static string InSnakeCase(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    static void Assert(string condition) => Console.WriteLine($"_Static_assert({condition}, \"\");");
}
