"""Computes outlines, poses and arrangements, in millimetres and clockwise degrees, with y pointing down."""
