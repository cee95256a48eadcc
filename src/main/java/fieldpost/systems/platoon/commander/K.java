package fieldpost.systems.platoon.commander;

final class K { private K() {} static double d(String n, double v) { String s = System.getProperty(n); return s == null ? v : Double.parseDouble(s); } }
