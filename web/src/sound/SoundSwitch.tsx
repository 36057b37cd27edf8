import { Volume2, VolumeX } from "lucide-react";
import { useField } from "../platform/observable";
import { prefer, preferences } from "../platform/preferences";
import { IconButton } from "../ui/controls";

export function SoundSwitch() {
  const isOn = useField(preferences, "sound");
  return (
    <div className="sound-switch">
      <IconButton
        icon={isOn ? Volume2 : VolumeX}
        label={isOn ? "Turn sound off" : "Turn sound on"}
        onPress={() => prefer("sound", !isOn)}
      />
    </div>
  );
}
