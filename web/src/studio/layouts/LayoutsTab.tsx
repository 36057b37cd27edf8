import type { LayoutsProps } from "../tabs";

export const LayoutsTab = ({ schema }: LayoutsProps) => <p>{schema.layouts?.length ?? 0} templates</p>;
